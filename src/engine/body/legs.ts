import { curveThrough } from '../math/curve.ts';
import { bell, mix, ramp, steps } from '../math/scalar.ts';
import { between, type Vec3 } from '../math/vector.ts';
import { blend, ellipsoid, type Field, rod } from '../mesh/field.ts';
import { joinMeshes, type Mesh, trimToCut, vectorAt } from '../mesh/mesh.ts';
import { eachVertex } from '../mesh/ring-grid.ts';
import { meshField } from '../mesh/surface-nets.ts';
import { type Limb, limbThrough, tubeRound } from './limb.ts';
import { LEVEL, type Shape, STANDARD_SHAPE } from './shape.ts';

const LEG_RADIUS = curveThrough([
  [0, 0.083],
  [0.4, 0.074],
  [0.85, 0.052],
  [1.03, 0.047],
  [1.12, 0.045],
  [1.36, 0.052],
  [1.74, 0.033],
  [1.93, 0.027],
  [2, 0.027],
]);

export interface Legs {
  skin: Mesh;
  shoes: Mesh;
}

/** The kneecap, the hollows beside it and the ridge of the shin. `round` is 0 at the front. */
function legRelief(along: number, round: number): number {
  const kneecap = bell(along - 0.97, 0.075) * bell(round, 0.075);
  const hollows = bell(along - 1.04, 0.07) * bell(Math.abs(round) - 0.1, 0.045);
  return 0.005 * kneecap - 0.0028 * hollows + 0.003 * bell(round, 0.05) * bell(along - 1.45, 0.35);
}

function legThrough(shape: Shape, side: number, knee: Vec3, ankle: Vec3): Limb {
  const girth = shape.hip / STANDARD_SHAPE.hip;
  const hip: Vec3 = [side * shape.hip * 0.48, LEVEL.hip, -0.005];
  return limbThrough(
    steps(0, 2, 28).map((along) => {
      const [x, y, z] = along < 1 ? between(hip, knee, along) : between(knee, ankle, along - 1);
      const calf = ramp(1.05, 1.35, along) * ramp(1.9, 1.35, along);
      const radius = LEG_RADIUS(along) * mix(girth, 1, ramp(1, 2, along));
      return { along, centre: [x + side * 0.007 * calf, y, z - 0.012 * calf], radius };
    }),
  );
}

function buildLeg(limb: Limb, side: number): Mesh {
  // The foot takes over above the ankle, where both are plain cones and the join can't be seen.
  const alongs = steps(0.1, 1.93, 70);
  const grid = tubeRound(limb, {
    alongs,
    columns: 32,
    radiusAt: (along, turn) =>
      limb.radius(along) + legRelief(along, turn - 0.5) - 0.002 * ramp(1.82, 1.93, along),
  });
  // Each leg shades the inside of the other.
  eachVertex(grid, (vertex, _, row) => {
    const inwards = Math.max(-side * grid.mesh.normal[vertex * 3], 0);
    grid.mesh.shelter[vertex * 3 + 2] = 1 - 0.3 * inwards * ramp(1.8, 1.3, alongs[row]);
  });
  return grid.mesh;
}

/** A foot arched in a court shoe: the shoe is the same form, a little larger and cut away over the instep. */
function buildFoot(leg: Limb, turnOut: number): Legs {
  const ankle = leg.centre(2);
  const [sine, cosine] = [Math.sin(turnOut), Math.cos(turnOut)];
  const place = (forward: number, y: number, aside = 0): Vec3 => [
    ankle[0] + forward * sine + aside * cosine,
    y,
    ankle[2] + forward * cosine - aside * sine,
  ];
  const toes = (aside: number): Field =>
    rod(place(0.09, 0.017, aside * 0.017), place(0.162, 0.009, aside * 0.002), 0.016, 0.007);
  const foot = blend(
    0.012,
    rod(leg.centre(1.78), place(0, 0.105), leg.radius(1.78) - 0.003, 0.0245),
    ellipsoid(place(-0.016, 0.082), [0.025, 0.026, 0.028]),
    rod(place(0.008, 0.1), place(0.08, 0.028), 0.025, 0.023),
    blend(0.008, toes(-1), toes(1)),
  );
  const heel = rod(place(-0.022, 0.062), place(-0.022, 0.004), 0.011, 0.004);
  const shoe: Field = blend(0.01, (x, y, z) => foot(x, y, z) - 0.0015, heel);
  const box = {
    low: [ankle[0] - 0.11, -0.01, ankle[2] - 0.07],
    high: [ankle[0] + 0.11, 0.24, ankle[2] + 0.2],
  } as const;
  const shoes = meshField(shoe, box, 0.004);
  for (let vertex = 0; vertex < shoes.lift.length; vertex++) {
    const [x, y, z] = vectorAt(shoes.position, vertex);
    const forward = (x - ankle[0]) * sine + (z - ankle[2]) * cosine;
    const aside = (x - ankle[0]) * cosine - (z - ankle[2]) * sine;
    // The top line runs down each side of the foot, and round the toes in a scoop.
    const side = mix(0.102, 0.026, ramp(-0.03, 0.09, forward)) - y;
    shoes.cut[vertex * 3] = Math.max(
      side,
      forward - 0.112 + 28 * aside * aside - 0.4 * Math.max(y - 0.035, 0),
    );
    // Skin counts as further off than it is, which would let the shoe's far side show through the foot.
    shoes.lift[vertex] = -0.008;
  }
  return { skin: meshField(foot, box, 0.004), shoes: trimToCut(shoes) };
}

/** Her weight is on her left leg, and the right is eased a little forward. */
export function buildLegs(shape: Shape): Legs {
  const girth = shape.hip / STANDARD_SHAPE.hip;
  const stances = [
    { side: 1, knee: [0.056 * girth, LEVEL.knee, 0], ankle: [0.04 * girth, 0.135, -0.04], turnOut: 0.42 },
    {
      side: -1,
      knee: [-0.046 * girth, LEVEL.knee, 0.03],
      ankle: [-0.038 * girth, 0.135, 0.03],
      turnOut: -0.2,
    },
  ] as const;
  const legs = stances.map(({ side, knee, ankle, turnOut }) => {
    const limb = legThrough(shape, side, knee, ankle);
    return { leg: buildLeg(limb, side), ...buildFoot(limb, turnOut) };
  });
  return {
    skin: joinMeshes(legs.flatMap(({ leg, skin }) => [leg, skin])),
    shoes: joinMeshes(legs.map(({ shoes }) => shoes)),
  };
}

/** Her legs in the shadow of a hem at this height. */
export function shadedByHem(legs: Mesh, hem: number): Mesh {
  const shelter = legs.shelter.map((value, index) =>
    index % 3 === 2 ? value * (1 - 0.36 * ramp(hem - 0.16, hem + 0.01, legs.position[index - 1])) : value,
  );
  return { ...legs, shelter };
}
