import { type Rgb, toLinear } from '../math/colour.ts';
import { dot, type Vec3 } from '../math/vector.ts';

/** CIELAB: lightness from 0 to 100, then green to red, and blue to yellow. */
export type Lab = Vec3;

const bend = (value: number): number => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116);

export function labOfLight(light: Vec3): Lab {
  const x = bend(dot(light, [0.4339, 0.3762, 0.1899]));
  const y = bend(dot(light, [0.2126, 0.7152, 0.0722]));
  const z = bend(dot(light, [0.0177, 0.1095, 0.8728]));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

export const labOf = (colour: Rgb): Lab => labOfLight(toLinear(colour));

export const chromaOf = ([, a, b]: Lab): number => Math.hypot(a, b);
