import { bell, ramp, steps } from '../../../src/engine/math/scalar.ts';
import { between, normalise, scale, type Vec3 } from '../../../src/engine/math/vector.ts';
import { Chance, clouds, several } from '../chance.ts';
import { spark } from '../props/lights.ts';
import { flagstones } from '../props/paving.ts';
import { blooms, foliage, ROSES } from '../props/plants.ts';
import { ball, bothSides, flake, post } from '../shapes.ts';
import { matt, type Shape, type Surface, tone, type World } from '../world.ts';

const ARCH = { z: -3.3, radius: 1.04, spring: 1.42 };
const SUNLIT_LEAVES = ['#7f9f48', '#9ab45c', '#5f8444', '#b4c46c'];
const BORDER_FLOWERS = [
  ['#b9a6dc', '#cdbfe8', '#9f8fd0'],
  ['#fff6ec', '#f1f2d8'],
  ['#f0aeb0', '#e890a4', '#f7cdc6'],
];

function ground(x: number, z: number): Surface {
  const pastPath = Math.min(-z - 3.7, Math.max(Math.abs(x) - 0.75, -z - 13));
  if (pastPath < 0) return { colour: flagstones(x, z, '#989083', '#b3aa9a') };
  return { colour: between(tone('#607a42'), tone('#899c58'), 0.5 + clouds(x * 1.5, z * 0.6, 4)) };
}

function roseArch(chance: Chance): Shape[] {
  const { z, radius, spring } = ARCH;
  const uprights = [-1, 1].flatMap((side) => steps(0.15, spring - 0.15, 7).map((y) => [side * radius, y]));
  const bow = steps(0, Math.PI, 20).map((angle) => [
    Math.cos(angle) * radius,
    spring + Math.sin(angle) * radius,
  ]);
  return [...uprights, ...bow].flatMap(([x, y]) => {
    const girth = chance.between(0.13, 0.22);
    const centre: Vec3 = [x + chance.between(-0.05, 0.05), y, z + chance.between(-0.08, 0.08)];
    return blooms(chance, centre, [girth, girth, girth], chance.between(0.2, 0.7), ROSES, 0.042);
  });
}

function tree(chance: Chance, x: number, z: number, height: number): Shape[] {
  const bough = (): Shape[] => {
    const centre: Vec3 = [
      x + chance.between(-2.2, 2.2),
      chance.between(0.22, 1) * height,
      z + chance.between(-1.5, 1.5),
    ];
    return foliage(chance, centre, [1.2, 0.8, 1.2], 0.13, SUNLIT_LEAVES);
  };
  return [post([x, 0, z], 0.16, height * 0.7, matt('#66553f')), ...several(13, bough).flat()];
}

function border(chance: Chance, side: number): Shape[] {
  return several(6, (index) => {
    const height = chance.between(0.3, 0.42) + index * 0.03;
    const centre: Vec3 = [side * (1.3 + index * 0.12), height * 0.8, -4.6 - index * 1.5];
    return blooms(
      chance,
      centre,
      [0.45, height, 0.45],
      0.45,
      BORDER_FLOWERS[(index + (side + 1) / 2) % 3],
      0.065,
    );
  }).flat();
}

function fallenPetal(chance: Chance): Shape {
  const at: Vec3 = [chance.between(-1.9, 1.9), 0.008, -3.8 + chance.between() ** 1.8 * 2.6];
  return flake(at, 0.02, normalise(between([0, 1, 0], chance.direction(), 0.3)), matt(chance.oneOf(ROSES)));
}

export function garden(): World {
  const chance = new Chance(3);
  const hedge = (x: number): Shape[] => [
    ball([x, 0.6, -19], 0.8, matt('#3d5c33')),
    ...foliage(chance, [x, 0.9, -19], [1, chance.between(1.2, 2.1), 0.9], 0.09),
  ];
  return {
    shapes: [
      ...roseArch(chance),
      ...bothSides((side) => border(chance, side)),
      ...steps(-7, 7, 11).flatMap(hedge),
      ...[-8, -3.6, 4, 8.5].flatMap((x) => tree(chance, x, -23, 8)),
      ...steps(-12, 12, 6).flatMap((x) => tree(chance, x, -34, 8)),
      ...several(260, () => fallenPetal(chance)),
    ],
    // The sun, caught on leaves.
    sparks: several(260, () =>
      spark(
        [chance.between(-7, 7), chance.between(1.8, 8), -20],
        1.5 + chance.between() ** 3 * 9,
        0.03,
        '#fff2c4',
      ),
    ),
    floor: ground,
    sky: ([x, y]) =>
      scale(between(tone('#f4ecd0'), tone('#cfe0ea'), ramp(0, 0.3, y)), 0.9 + bell(x + 0.25, 0.25) * 0.5),
    ambient: tone('#f6f8ff', 0.68),
    sun: { towards: normalise([-1, 0.85, 0.12]), light: tone('#ffe9c0', 0.95), softness: 0.12 },
    lamps: [],
    haze: { light: tone('#e4e4b8', 0.75), reach: 130 },
  };
}
