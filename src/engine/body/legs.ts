import { curveThrough } from '../math/curve.ts';
import { mix, ramp, steps } from '../math/scalar.ts';
import { between, type Vec3 } from '../math/vector.ts';
import { blend, ellipsoid, type Field, rod } from '../mesh/field.ts';
import { joinMeshes, type Mesh, vectorAt } from '../mesh/mesh.ts';
import { meshField } from '../mesh/surface-nets.ts';
import { limbThrough, tubeRound } from './limb.ts';
import { LEVEL, type Shape, STANDARD_SHAPE } from './shape.ts';

const LEG_RADIUS = curveThrough([
  [0, 0.083],
  [0.4, 0.074],
  [0.85, 0.051],
  [1.03, 0.047],
  [1.1, 0.046],
  [1.34, 0.051],
  [1.75, 0.031],
  [2, 0.026],
]);

export interface Legs {
  skin: Mesh;
  shoes: Mesh;
}

function buildLeg(shape: Shape, side: number, ankle: Vec3): Mesh {
  const girth = shape.hip / STANDARD_SHAPE.hip;
  const hip: Vec3 = [side * shape.hip * 0.48, LEVEL.hip, -0.005];
  const knee: Vec3 = [side * 0.056 * girth, LEVEL.knee, 0.008];
  const limb = limbThrough(
    steps(0, 2, 20).map((along) => {
      const [x, y, z] = along < 1 ? between(hip, knee, along) : between(knee, ankle, along - 1);
      const calf = ramp(1.05, 1.35, along) * ramp(1.9, 1.35, along);
      const radius = LEG_RADIUS(along) * mix(girth, 1, ramp(1, 2, along));
      return { along, centre: [x + side * 0.006 * calf, y, z - 0.012 * calf], radius };
    }),
  );
  return tubeRound(limb, { alongs: steps(0.1, 2, 60), columns: 32, radiusAt: limb.radius }).mesh;
}

/** A foot arched in a court shoe: the shoe is the same form, a little larger and cut away over the instep. */
function buildFoot(side: number, ankle: Vec3): Legs {
  const place = (forward: number, y: number): Vec3 => [
    ankle[0] + side * forward * 0.22,
    y,
    ankle[2] + forward,
  ];
  const foot = blend(
    0.016,
    rod(place(0, ankle[1] + 0.02), place(0.005, 0.1), 0.0245, 0.022),
    ellipsoid(place(-0.014, 0.085), [0.023, 0.026, 0.027]),
    rod(place(0.012, 0.095), place(0.085, 0.026), 0.022, 0.021),
    ellipsoid(place(0.1, 0.019), [0.033, 0.016, 0.034]),
    rod(place(0.11, 0.017), place(0.165, 0.009), 0.014, 0.005),
  );
  const heel = rod(place(-0.02, 0.065), place(-0.02, 0.004), 0.011, 0.004);
  const shoe: Field = blend(0.01, (x, y, z) => foot(x, y, z) - 0.002, heel);
  const box = {
    low: [ankle[0] - 0.08, -0.01, ankle[2] - 0.07],
    high: [ankle[0] + 0.08, 0.17, ankle[2] + 0.2],
  } as const;
  const shoes = meshField(shoe, box, 0.004);
  for (let vertex = 0; vertex < shoes.lift.length; vertex++) {
    const [, y, z] = vectorAt(shoes.position, vertex);
    shoes.cut[vertex * 3] =
      mix(0.1, 0.028, ramp(-0.035, 0.085, z - ankle[2])) - y + 0.03 * ramp(0.08, 0.11, z - ankle[2]);
  }
  return { skin: meshField(foot, box, 0.004), shoes };
}

export function buildLegs(shape: Shape): Legs {
  const legs = [1, -1].map((side) => {
    const ankle: Vec3 = [side * 0.042 * (shape.hip / STANDARD_SHAPE.hip), 0.135, -0.02 + side * 0.012];
    return { leg: buildLeg(shape, side, ankle), ...buildFoot(side, ankle) };
  });
  return {
    skin: joinMeshes(legs.flatMap(({ leg, skin }) => [leg, skin])),
    shoes: joinMeshes(legs.map(({ shoes }) => shoes)),
  };
}
