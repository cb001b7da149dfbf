import { ramp } from '../../../src/engine/math/scalar.ts';
import { between, scale, type Vec3 } from '../../../src/engine/math/vector.ts';
import { Chance, clouds, offGrid } from '../chance.ts';
import { candle, chandelier, spark } from '../props/lights.ts';
import { blooms, urnOfRoses } from '../props/plants.ts';
import { ball, block, bothSides, depthInArch, pierced, post } from '../shapes.ts';
import { glowing, matt, type Shape, type Surface, tone, type World } from '../world.ts';

const END = -19;
const BAY = 2.7;
const PLASTER = matt('#e0d2bd');
const GILT: Surface = { colour: tone('#c4a05c'), glow: tone('#c4a05c', 0.1) };
const CHANDELIERS: Vec3[] = [-1, 1].flatMap((side): Vec3[] => [
  [side * 1.16, 2.42, -7.2],
  [side * 1.4, 4.1, -15],
]);

function marble(x: number, z: number): Surface {
  const [u, v] = [(x + z) * Math.SQRT1_2, (x - z) * Math.SQRT1_2];
  const tile = 0.7;
  const isDark = (Math.floor(u / tile) + Math.floor(v / tile)) % 2 === 0;
  const cloud = clouds(u * 2.5 + Math.floor(v / tile) * 7, v * 2.5 + Math.floor(u / tile) * 3, 6);
  const vein = ramp(0.05, 0, Math.abs(cloud));
  const joint = ramp(0.005, 0.001, Math.min(offGrid(u, tile), offGrid(v, tile)));
  const colour = scale(tone(isDark ? '#95837a' : '#c6baac'), 1 + cloud * 0.22 - vein * 0.09 - joint * 0.3);
  return { colour, polish: 0.24 + 0.25 * ramp(0, -12, z) };
}

/** Tall windows at dusk, between drapes, in gilded frames. */
function endWall([x, y]: Vec3): Surface {
  const across = offGrid(x, BAY);
  const inside = depthInArch(across, y, 0.85, 3.5);
  if (inside < -0.16) return offGrid(y - 0.9, 4) < 0.07 || Math.abs(across - 1.2) < 0.04 ? GILT : PLASTER;
  if (inside < 0) return GILT;
  const drawnBack = 0.68 - 0.62 * ramp(1.2, 4.4, y) ** 1.5;
  if (across > drawnBack) return matt('#93605c', 0.85 + 0.3 * Math.sin((across - drawnBack) * 30));
  if (offGrid(across, 0.42) < 0.03 || offGrid(y, 0.62) < 0.03) return PLASTER;
  return glowing(between(tone('#d8b4a0', 0.75), tone('#8492b8', 0.9), ramp(0.6, 3.2, y)));
}

function arcade(z: number): Shape[] {
  const opening = ([x, y]: Vec3): number => depthInArch(x, y, 2.2, 2.9);
  const moulded = (point: Vec3): Surface => (offGrid(opening(point) + 0.06, 0.36) < 0.06 ? GILT : PLASTER);
  return [
    pierced(block([0, 3.2, z], [14, 6, 0.02], moulded), (point) => opening(point) > 0),
    ...bothSides((side) => [
      block([side * 2.42, 0, z], [0.62, 0.5, 0.62], PLASTER),
      post([side * 2.42, 0.5, z], 0.27, 0.1, GILT),
      post([side * 2.42, 0, z], 0.22, 3, matt('#e8dcc8')),
      ball([side * 2.42, 3.02, z], [0.31, 0.22, 0.31], GILT),
      block([side * 2.42, 3.1, z], [0.66, 0.12, 0.66], GILT),
    ]),
  ];
}

function table(chance: Chance, x: number, z: number): Shape[] {
  const linen = matt('#eadfcd');
  return [
    post([x, 0, z], 0.65, 0.75, ([across]) => matt('#eadfcd', 0.9 + 0.1 * Math.sin(across * 35))),
    ball([x, 0.75, z], [0.65, 0.02, 0.65], linen),
    ...blooms(chance, [x, 0.95, z], [0.25, 0.16, 0.25], 0.8),
    ...[-0.48, -0.33, 0.35, 0.5].flatMap((out) =>
      candle([x + out, 0.75, z + 0.2], chance.between(0.25, 0.5), 0.014),
    ),
  ];
}

export function ballroom(): World {
  const chance = new Chance(1);
  return {
    shapes: [
      block([0, 0, END], [18, 10, 0.1], endWall),
      ...arcade(-11.5),
      ...bothSides((side) => [
        ...urnOfRoses(chance, [side * 1.22, 0, -4.6], 0.95, matt('#ece2d2')),
        ...table(chance, side * 2.3, -15.5),
        ...table(chance, side * 2.9, -7.5),
      ]),
    ],
    sparks: [
      ...CHANDELIERS.flatMap((centre) => chandelier(chance, centre, 0.46)),
      ...[-1.5, -0.5, 0.5, 1.5].flatMap((bay) =>
        [-0.16, 0, 0.16].map((out) =>
          spark([bay * BAY + out, 2.3 - Math.abs(out) * 0.6, END + 0.3], 9, 0.025),
        ),
      ),
    ],
    floor: marble,
    sky: () => tone('#a89078'),
    ambient: tone('#fff0e8', 0.25),
    lamps: [
      ...CHANDELIERS.map((at) => ({ at, light: tone('#ffe0b8', 3.4) })),
      { at: [-2, 3.5, 1], light: tone('#fff6f0', 15) },
    ],
    haze: { light: tone('#d2b494', 0.6), reach: 260 },
  };
}
