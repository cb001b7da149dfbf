import { hash } from '../../../src/engine/math/noise.ts';
import { ramp } from '../../../src/engine/math/scalar.ts';
import { normalise, type Vec3 } from '../../../src/engine/math/vector.ts';
import { Chance, clouds, offGrid, several } from '../chance.ts';
import { candle, candles } from '../props/lights.ts';
import { flagstones } from '../props/paving.ts';
import { blooms, urnOfRoses } from '../props/plants.ts';
import { ball, block, bothSides, depthInArch, pierced, post } from '../shapes.ts';
import { glowing, matt, type Shape, type Surface, tone, type World } from '../world.ts';

const END = -19;
const AISLE = 1.02;
const GLASS = ['#7fa6d9', '#f2cf86', '#a9c6e6', '#e59a94', '#f6e7c4', '#6f8fcb', '#9cc7ad', '#f6e7c4'];
const WHITE_FLOWERS = ['#fff8ee', '#fbeee2', '#f7dcd4'];

function stone([x, y, z]: Vec3): Surface {
  const course = Math.floor(y / 0.32);
  const shade = hash(Math.floor((x + z) / 0.6 + course / 2), course, 3);
  return matt('#c9b9a2', 1 + shade * 0.09 + clouds(x + z, y, 3) * 0.15);
}

function oak([x, y]: Vec3): Surface {
  return matt('#7a5234', 1 + clouds(x * 14, y * 2, 3) * 0.3);
}

/** Three lancets of stained glass, the middle one tallest. */
function eastWall(point: Vec3): Surface {
  const [x, y] = point;
  const across = offGrid(x, 1.55);
  const spring = Math.abs(x) < 0.8 ? 4.3 : 3.4;
  const inside = Math.abs(x) < 2.3 ? Math.min(depthInArch(across, y, 0.52, spring, 1), y - 1.55) : -1;
  if (inside < -0.14) return stone(point);
  if (inside < 0) return matt('#e0d2bc');
  if (offGrid(y, 0.7) < 0.025) return matt('#554a40');
  if (inside < 0.09) return glowing(tone(GLASS[5], 0.9));
  const pane = hash(Math.floor((across + y * 0.7) / 0.2), Math.floor((across - y * 0.7) / 0.2), 5);
  return glowing(tone(GLASS[Math.floor((pane / 2 + 0.5) * GLASS.length)], 1.15));
}

function arch(z: number, halfWidth: number, spring: number): Shape[] {
  const order = (step: number): Shape =>
    pierced(
      block([0, 0, z + step * 0.2], [halfWidth * 2 + 1.5, 9, 0.02], stone),
      ([x, y]) => depthInArch(x, y, halfWidth, spring, 0.55) > -step * 0.17,
    );
  const shaft = (x: number, step: number): Shape[] => [
    post([x, 0, z + step * 0.2 + 0.1], 0.09, spring, matt('#d6c8b2')),
    ball([x, spring, z + step * 0.2 + 0.1], [0.15, 0.1, 0.15], matt('#d6c8b2')),
  ];
  return several(3, (step) => [
    order(step),
    ...bothSides((side) => shaft(side * (halfWidth + step * 0.17), step)),
  ]).flat();
}

function pew(chance: Chance, side: number, row: number): Shape[] {
  const z = -3.6 - row * 1.05;
  const end: Vec3 = [side * (AISLE + 0.04), 0, z];
  return [
    block(end, [0.07, 0.82, 0.5], oak),
    ball([end[0], 0.82, z], [0.04, 0.14, 0.25], oak),
    block([side * (AISLE + 1.5), 0.3, z + 0.2], [2.9, 0.52, 0.04], oak),
    block([side * (AISLE + 1.5), 0.82, z + 0.2], [2.9, 0.04, 0.08], oak),
    ...(row % 2 === 0
      ? blooms(chance, [side * (AISLE - 0.02), 0.8, z + 0.25], [0.15, 0.17, 0.13], 0.8, WHITE_FLOWERS, 0.04)
      : []),
  ];
}

export function chapel(): World {
  const chance = new Chance(2);
  const windowed = pierced(
    block([-4.6, 0, -7], [0.02, 9, 26], stone),
    ([, y, z]) => y > 2.2 && depthInArch(offGrid(z - 2.2, 3.4), y, 0.85, 5.4, 1) > 0,
  );
  return {
    shapes: [
      block([0, 0, END], [18, 11, 0.1], eastWall),
      windowed,
      ...arch(-8.2, 1.72, 2.15),
      ...arch(-14, 2.15, 2.75),
      block([0, 0, END + 1.5], [9, 0.16, 4], stone),
      block([0, 0, END + 1], [9, 0.32, 3], stone),
      block([0, 0.32, END + 1], [2.6, 0.9, 0.8], matt('#d9cdb8')),
      ...bothSides((side) => [
        ...several(4, (row) => pew(chance, side, row)).flat(),
        ...urnOfRoses(chance, [side * 1.55, 0, -12.5], 1.1, stone),
      ]),
    ],
    sparks: bothSides((side) => [
      ...several(5, (row) => candles(chance, [side * (AISLE - 0.15), 0, -3 - row * 2.1])).flat(),
      ...several(3, (index) =>
        candle([side * (0.8 + index * 0.2), 1.22, END + 1.2], 0.5 - index * 0.1),
      ).flat(),
    ]),
    floor: (x, z) => ({
      colour: flagstones(x, z, '#9c9084', '#bbb0a0'),
      polish: 0.05 + 0.14 * ramp(0, -10, z),
    }),
    sky: () => tone('#b5a58e'),
    ambient: tone('#f6f2f4', 0.42),
    sun: { towards: normalise([-1, 0.85, 0.5]), light: tone('#ffecd4', 1.3), softness: 0.07 },
    lamps: [{ at: [0, 1.8, END + 2.5], light: tone('#ffc583', 1.2) }],
    haze: { light: tone('#dcc6a6', 0.7), reach: 190 },
  };
}
