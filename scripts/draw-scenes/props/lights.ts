import { TAU } from '../../../src/engine/math/scalar.ts';
import { add, between, type Vec3 } from '../../../src/engine/math/vector.ts';
import { type Chance, several } from '../chance.ts';
import { ball, post } from '../shapes.ts';
import { glowing, type Shape, tone } from '../world.ts';

export const CANDLELIGHT = '#ffc583';

/** `power` is its brightness times its area, which is what sets the brightness of its blur. */
export const spark = (at: Vec3, power: number, radius = 0.014, hex = CANDLELIGHT): Shape =>
  ball(at, radius, glowing(tone(hex, (power * 0.001) / radius ** 2)));

export function candle(base: Vec3, height: number, radius = 0.035): Shape[] {
  return [
    post(base, radius, height, ([, y]) => ({
      colour: tone('#f3e4c8'),
      glow: tone('#ffb060', 0.7 * ((y - base[1]) / height) ** 4),
    })),
    spark(add(base, [0, height + 0.03, 0]), 1.8, 0.01),
  ];
}

/** Three pillar candles of different heights. */
export const candles = (chance: Chance, base: Vec3): Shape[] =>
  several(3, (index) =>
    candle(add(base, [(index - 1) * 0.09, 0, chance.between(-0.15, 0.15)]), chance.between(0.12, 0.4)),
  ).flat();

export function chandelier(chance: Chance, centre: Vec3, radius: number): Shape[] {
  const ring = (count: number, out: number, up: number): Vec3[] =>
    several(count, (index) => {
      const angle = ((index + 0.3) / count) * TAU;
      return add(centre, [Math.cos(angle) * out, up, Math.sin(angle) * out], radius);
    });
  const crystal = (at: Vec3): Shape => spark(at, 0.1 + chance.between() ** 14 * 1.6, 0.012, '#ffe6c4');
  const basket = several(7, (tier) => ring(26 - tier * 3, Math.cos(tier * 0.23) * 0.85, -0.1 - tier * 0.12));
  const crown = several(8, (tier) => ring(12, 0.1 + 0.6 * 0.68 ** tier, 0.15 + tier * 0.17));
  const gilt = { colour: tone('#b98a3c'), glow: tone('#b98a3c', 0.25) };
  return [
    post(centre, 0.014, 6, gilt),
    ...ring(60, 0.92, 0).map((at) => ball(at, 0.03, gilt)),
    ...[...basket, ...crown].flat().map(crystal),
    ...[...ring(12, 1, 0.25), ...ring(7, 0.55, 0.7)].map((at) => spark(at, 3.4, 0.018)),
  ];
}

/** Bulbs on a wire that sags between two points. */
export function festoon(from: Vec3, to: Vec3, sag: number, bulbs: number): Shape[] {
  const along = (share: number): Vec3 =>
    add(between(from, to, share), [0, -sag * 4 * share * (1 - share), 0]);
  return several(bulbs, (index) =>
    spark(along((index + 0.5) / bulbs), 1.9 + Math.sin(index * 2.4) * 0.5, 0.012),
  );
}
