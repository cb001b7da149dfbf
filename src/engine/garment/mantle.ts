import { outerSkirtOf } from '../../domain/cut/outer-skirt.ts';
import type { Cape, Gown } from '../../domain/gown/gown.ts';
import { LEVEL } from '../body/shape.ts';
import type { Torso } from '../body/torso.ts';
import { mix, ramp, softMax, steps } from '../math/scalar.ts';
import { add, between, length, subtract, type Vec3 } from '../math/vector.ts';
import { type Mesh, trimToCut, vectorAt } from '../mesh/mesh.ts';
import { angleOf, eachVertex, ringGrid, vertexAt } from '../mesh/ring-grid.ts';
import { measureShelter } from '../mesh/shelter.ts';
import { type Drape, drapeAt } from './skirt/folds.ts';
import { respace, skirtLine } from './skirt/form.ts';

/** Cloth that hangs from above the waist and falls over the skirt: a veil or a cape. */
interface MantlePlan {
  /** The points it is draped over, from where it is fixed down to the shoulder. */
  top(angle: number): Vec3[];
  /** Its length down the back, and the share of that left at the sides. */
  length: number;
  sideLength: number;
  /** The length at which its sides just reach the floor. */
  toFloor: number;
  /** How far round from centre back it reaches, in radians. */
  reach: number;
  /** How far it stands off the skirt. */
  clearance: number;
  drape: Drape;
}

const [COLUMNS, ROWS] = [360, 64];

/** Hanging cloth bridges every hollow: this drops each point that lies inside the line past it. */
function pulledTaut(points: readonly Vec3[]): Vec3[] {
  const radius = ([x, , z]: Vec3): number => Math.hypot(x, z);
  const taut: Vec3[] = [];
  for (const point of points) {
    while (taut.length > 1 && point[1] > 0.5) {
      const [before, last] = taut.slice(-2);
      if (radius(last) > mix(radius(before), radius(point), (before[1] - last[1]) / (before[1] - point[1])))
        break;
      taut.pop();
    }
    taut.push(point);
  }
  return taut;
}

function mantleLine(gown: Gown, torso: Torso, plan: MantlePlan, angle: number, wanted: number): Vec3[] {
  const outwards: Vec3 = [Math.sin(angle), 0, Math.cos(angle)];
  const top = plan.top(angle);
  const skirt = skirtLine(outerSkirtOf(gown), torso, { waist: 0.02, hem: plan.clearance }, angle, 24).points;
  const hem = skirt[skirt.length - 1];
  const toFloor = steps(hem[1], 0, 4)
    .slice(1)
    .filter(() => hem[1] > 0.02)
    .map((y): Vec3 => [hem[0], y, hem[2]]);
  let least = Math.hypot(top[top.length - 1][0], top[top.length - 1][2]);
  // It never swings back in under itself.
  const falling = [...skirt.filter(([, y]) => y < LEVEL.waist), ...toFloor].map((point): Vec3 => {
    const radius = Math.hypot(point[0], point[2]);
    least = Math.max(least + (point[1] > 0.05 ? 0.006 : 0), radius);
    return add([point[0], point[1] + plan.clearance * 0.3, point[2]], outwards, least - radius);
  });
  const path = pulledTaut([...top, ...falling]);
  path.push(add(path[path.length - 1], [outwards[0] * 0.3, 0, outwards[2]], wanted));
  const { points } = respace(path, ROWS, wanted);
  for (let pass = 0; pass < 6; pass++) {
    for (let row = 1; row < ROWS; row++)
      points[row] = between(points[row], between(points[row - 1], points[row + 1], 0.5), 0.6);
  }
  return points;
}

function hangMantle(gown: Gown, torso: Torso, plan: MantlePlan): Mesh {
  const fromBack = (column: number): number => Math.PI - Math.abs(angleOf(column / COLUMNS) - Math.PI * 2);
  const lengthAt = (column: number): number => {
    const side = Math.min(plan.length * plan.sideLength, plan.toFloor);
    return mix(
      side,
      plan.length,
      Math.cos(Math.min(fromBack(column), Math.PI / 2)) ** (plan.length > plan.toFloor ? 3 : 1.2),
    );
  };
  const lines = Array.from({ length: COLUMNS }, (_, column) =>
    mantleLine(gown, torso, plan, angleOf(column / COLUMNS), lengthAt(column)),
  );
  const form = ringGrid(COLUMNS, ROWS, (column, row) => lines[column][row]);
  const draped = ringGrid(COLUMNS, ROWS, (column, row) => {
    const vertex = vertexAt(form, column, row);
    const point = lines[column][row];
    const girth = COLUMNS * length(subtract(lines[(column + 1) % COLUMNS][row], point));
    const down = Math.min(((row / ROWS) * lengthAt(column)) / 1.2, 1) + row / ROWS / 5;
    const shift = drapeAt(
      plan.drape,
      column / COLUMNS,
      down,
      Math.min(girth, 4) * mix(0.35, 1, ramp(0.04, 0.3, point[1])),
      0,
    );
    const lifted = add(point, vectorAt(form.mesh.normal, vertex), shift.out + 0.012 * ramp(0, 0.5, down));
    const [x, y, z] = add(lifted, vectorAt(form.mesh.tangent, vertex), shift.across);
    return [x, softMax(y, 0.008, 0.02), z];
  });
  eachVertex(draped, (vertex, column, row) => {
    const [x, , z] = lines[column % COLUMNS][row];
    const down = (row / ROWS) * lengthAt(column);
    draped.mesh.cut[vertex * 3] = Math.min(
      lengthAt(column) - down,
      (plan.reach - fromBack(column)) * Math.hypot(x, z),
    );
  });
  measureShelter(draped);
  return trimToCut(draped.mesh);
}

const ringPoint = (angle: number, y: number, halfWidth: number, depth: number, z = 0): Vec3 => [
  Math.sin(angle) * halfWidth,
  y,
  z + Math.cos(angle) * depth,
];

export function hangVeil(gown: Gown, torso: Torso): Mesh {
  const { shoulder, unitsPerCm } = torso.shape;
  return hangMantle(gown, torso, {
    top: (angle) => [
      ringPoint(angle, 1.705, 0.035, 0.02, -0.065),
      ringPoint(angle, 1.66, 0.095, 0.08, -0.08),
      ringPoint(angle, 1.53, shoulder + 0.01, 0.115, -0.07),
      ringPoint(angle, 1.36, shoulder + 0.075, 0.14, -0.05),
    ],
    length: Math.max(gown.veilCm * unitsPerCm, 0.12),
    sideLength: 0.8,
    toFloor: 1.8,
    reach: 1.5,
    clearance: 0.07,
    drape: {
      sets: [
        { count: 19, depth: 0.3, grow: [0, 0.3] },
        { count: 43, depth: 0.22, grow: [0, 0.05] },
      ],
      crumple: 0,
      seed: 300,
    },
  });
}

const CAPE_LENGTHS: Record<Cape, number> = { elbow: 0.5, floor: 1.65 };

export function hangCape(gown: Gown, torso: Torso, cape: Cape): Mesh {
  const { shoulder, bust, limbs, unitsPerCm } = torso.shape;
  const overArm = shoulder + 0.056 * limbs;
  return hangMantle(gown, torso, {
    top: (angle) => [
      torso.clothAt(angle, 1.452, 0.012),
      ringPoint(angle, 1.42, shoulder + 0.03, bust * 0.62, -0.014),
      ringPoint(angle, 1.37, overArm, bust * 0.78, -0.014),
      ringPoint(angle, 1.2, overArm + 0.04, bust * 0.95, -0.014),
    ],
    length: CAPE_LENGTHS[cape] + (cape === 'floor' ? gown.trainCm * unitsPerCm * 0.9 : 0),
    sideLength: 0.95,
    toFloor: 1.54,
    reach: 1.85,
    clearance: 0.055,
    drape: { sets: [{ count: 17, depth: 0.27, grow: [0.06, 0.5] }], crumple: 0.002, seed: 400 },
  });
}
