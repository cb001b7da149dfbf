import { hash } from '../../../src/engine/math/noise.ts';
import { ramp, steps } from '../../../src/engine/math/scalar.ts';
import { add, between, type Vec3 } from '../../../src/engine/math/vector.ts';
import { Chance, clouds, several } from '../chance.ts';
import { candles, festoon, spark } from '../props/lights.ts';
import { flagstones } from '../props/paving.ts';
import { foliage } from '../props/plants.ts';
import { ball, block, bothSides, post } from '../shapes.ts';
import { glowing, matt, type Shape, type Surface, tone, type World } from '../world.ts';

const EDGE = -5;
const STONE = matt('#b3a79c');
const CITY_LIGHTS = ['#ffc583', '#ffc583', '#ffdcae', '#ffab66', '#cfe2ff', '#ffb870', '#ff9a8a', '#ffc583'];

function dusk([x, y]: Vec3): Vec3 {
  const low = between(tone('#b4849a'), tone('#56639c'), ramp(-0.01, 0.09, y));
  return add(
    between(low, tone('#263566'), ramp(0.05, 0.26, y)),
    tone('#6a5a80'),
    clouds(x * 7, y * 35, 4) * 0.15,
  );
}

function tower(chance: Chance, x: number, z: number, height: number): Shape[] {
  const width = chance.between(13, 24);
  const wall = tone('#2c3558', chance.between(0.7, 1.4));
  const windows = ([across, up]: Vec3): Surface => {
    const isLit = hash(Math.floor(across / 2.2), Math.floor(up / 2.4), 7) > 0.55 && up % 2.4 > 1.3;
    return glowing(isLit ? tone('#ffcf94', 0.55) : wall);
  };
  const light = (): Shape => {
    const at: Vec3 = [x + chance.between(-0.5, 0.5) * width, chance.between(0, height), z + 11];
    return spark(at, z * z * (0.003 + chance.between() ** 5 * 0.032), 0.6, chance.oneOf(CITY_LIGHTS));
  };
  const crown =
    height > 55
      ? [block([x, height, z], [width * 0.55, 9, 10], windows), post([x, height, z], 0.9, 26, glowing(wall))]
      : [];
  return [block([x, 0, z], [width, height, 20], windows), ...crown, ...several(height / 5, light)];
}

function balustrade(): Shape[] {
  const baluster = (x: number): Shape[] => [
    post([x, 0, EDGE], 0.03, 0.8, STONE),
    ball([x, 0.33, EDGE], [0.06, 0.17, 0.06], STONE),
  ];
  return [
    block([0, 0, EDGE], [8, 0.13, 0.24], STONE),
    block([0, 0.78, EDGE], [8, 0.09, 0.26], STONE),
    ...steps(-3.2, 3.2, 32).flatMap(baluster),
  ];
}

/** A clipped tree in a planter, wound with fairy lights. */
function topiary(chance: Chance, x: number, z: number): Shape[] {
  const crown: Vec3 = [x, 1.4, z];
  return [
    block([x, 0, z], [0.42, 0.5, 0.42], matt('#6f6a6c')),
    post([x, 0.5, z], 0.022, 0.7, matt('#54432f')),
    ball(crown, 0.24, matt('#3d5c33')),
    ...foliage(chance, crown, [0.36, 0.38, 0.36], 0.025),
    ...several(46, () => spark(add(crown, chance.direction(), 0.38), chance.between(0.3, 1), 0.007)),
  ];
}

function ground(x: number, z: number): Surface {
  if (z < EDGE) return glowing(tone('#303658'));
  return { colour: flagstones(x, z, '#857c78', '#a0968c'), polish: 0.22 };
}

export function cityNight(): World {
  const chance = new Chance(5);
  const streetLight = (): Shape => {
    const distance = 14 * 12 ** chance.between();
    const at: Vec3 = [chance.between(-0.3, 0.3) * distance, 0.1, 5 - distance];
    return spark(
      at,
      distance ** 2 * 0.03 * chance.between() ** 2,
      distance * 0.001,
      chance.oneOf(CITY_LIGHTS),
    );
  };
  return {
    shapes: [...balustrade(), ...bothSides((side) => topiary(chance, side * 1.42, -4.2))],
    sparks: [
      ...steps(-230, 230, 17).flatMap((x) => tower(chance, x, -760, chance.between(40, 85))),
      ...steps(-170, 170, 15).flatMap((x) => tower(chance, x, -560, chance.between(8, 38))),
      ...several(150, streetLight),
      ...bothSides((side) => [
        ...festoon([side * 2.4, 2.3, -2.5], [0, 2.85, -5], 0.42, 13),
        ...festoon([side * 3, 2.4, -5], [0, 2.85, -5], 0.42, 13),
      ]),
      ...bothSides((side) => candles(chance, [side * 1.08, 0, -3.6])),
    ],
    floor: ground,
    sky: dusk,
    ambient: tone('#aab4ec', 0.3),
    lamps: [
      { at: [1.5, 3, 0.8], light: tone('#ffe0bc', 8.5) },
      ...[-1, 1].map((side) => ({ at: [side * 1, 0.7, -3.6] as const, light: tone('#ffb870', 0.4) })),
    ],
    haze: { light: tone('#5c5c90'), reach: 2200 },
  };
}
