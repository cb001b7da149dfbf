import { type Curve, curveThrough } from '../math/curve.ts';
import { bell, mix, ramp, softMax } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Field } from '../mesh/field.ts';
import { LEVEL, type Shape, STANDARD_SHAPE } from './shape.ts';

/** Cross-sections are a little squarer than ellipses. */
const SQUARENESS = 2.25;
/** The spine leans back towards the neck. */
export const NECK_Z = -0.016;

export interface Torso {
  shape: Shape;
  halfWidth: Curve;
  /** The skin, for meshing. */
  field: Field;
  /** Where close-fitting cloth lies, `ease` off the skin. `angle` is 0 at centre front and rises to her left. */
  clothAt(angle: number, y: number, ease: number): Vec3;
}

type Section = readonly [y: number, halfWidth: number, front: number, back: number];

/** Below the hip these enclose both legs, for skirts to follow. */
function sections({ shoulder, bust, waist, hip }: Shape): Section[] {
  const chest = bust / STANDARD_SHAPE.bust;
  const middle = waist / STANDARD_SHAPE.waist;
  const seat = hip / STANDARD_SHAPE.hip;
  const yoke = mix(1, chest, 0.6);
  return [
    [0, hip * 0.62, 0.09 * seat, 0.09 * seat],
    [0.33, hip * 0.68, 0.08 * seat, 0.09 * seat],
    [0.53, hip * 0.71, 0.082 * seat, 0.082 * seat],
    [0.73, hip * 0.92, 0.096 * seat, 0.1 * seat],
    [LEVEL.hip, hip, 0.1 * Math.max(seat, middle * 0.95), 0.128 * seat],
    [1.01, mix(waist, hip, 0.64), 0.096 * middle, 0.104 * mix(middle, seat, 0.6)],
    [LEVEL.waist, waist, 0.087 * middle, 0.074 * middle],
    [1.2, mix(waist, bust, 0.6), 0.094 * mix(middle, chest, 0.6), 0.082 * chest],
    [LEVEL.bust, bust, 0.098 * chest, 0.09 * chest],
    [1.345, mix(bust, shoulder, 0.55), 0.091 * chest, 0.09 * chest],
    [LEVEL.shoulder, shoulder * 1.03, 0.074 * yoke, 0.08 * yoke],
    [1.408, shoulder * 0.95, 0.061 * yoke, 0.072 * yoke],
    [1.434, shoulder * 0.7, 0.051 * yoke, 0.063 * yoke],
    [LEVEL.neck, 0.072 * yoke, 0.042 * yoke, 0.054 * yoke],
    [1.485, 0.047 * yoke, 0.04 * yoke, 0.044 * yoke],
    [1.53, 0.036 * yoke, 0.042 * yoke, 0.026 * yoke],
  ];
}

function bustRelief(x: number, y: number, shape: Shape, isBridged: boolean): number {
  const height = bell(
    y - LEVEL.bust,
    (y > LEVEL.bust ? 0.066 : isBridged ? 0.072 : 0.052) * Math.sqrt(shape.bust / STANDARD_SHAPE.bust),
  );
  if (height === 0) return 0;
  const apex = shape.bust * 0.52;
  const spread = shape.bust * 0.4;
  const mound = bell(x - apex, spread) + bell(x + apex, spread);
  return shape.bust * 0.3 * height * (isBridged && x < apex ? mix(mound, 1, 0.55) : mound);
}

function backRelief(x: number, y: number, shape: Shape): number {
  const spine = -0.007 * bell(x, 0.018) * ramp(0.98, 1.12, y) * ramp(1.44, 1.32, y);
  return spine + 0.008 * bell(x - shape.bust * 0.5, 0.04) * bell(y - 1.335, 0.05);
}

export function buildTorso(shape: Shape): Torso {
  const rows = sections(shape);
  const [halfWidth, front, back] = [1, 2, 3].map((column) =>
    curveThrough(rows.map((row) => [row[0], row[column]])),
  );
  const centreZ = (y: number): number => NECK_Z * ramp(1.3, 1.45, y);
  const slope = (curve: Curve, y: number): number => (curve(y + 0.004) - curve(y - 0.004)) / 0.008;

  function field(x: number, y: number, z: number): number {
    const side = Math.abs(x);
    const forward = z - centreZ(y);
    const depth =
      forward > 0 ? front(y) + bustRelief(side, y, shape, false) : back(y) + backRelief(side, y, shape);
    const across = (side / halfWidth(y)) ** SQUARENESS;
    const total = across + (Math.abs(forward) / depth) ** SQUARENESS + 1e-9;
    const radius = Math.sqrt(side * side + forward * forward) + 1e-9;
    // On the shoulders the skin is nearly level, so a step outwards gets much less far from it.
    const lean = (slope(halfWidth, y) * across) / total;
    const distance = (radius - radius / total ** (1 / SQUARENESS)) / Math.sqrt(1 + lean * lean);
    const overShoulder = y - 1.483 + Math.min(side, shape.shoulder) * 0.3;
    return Math.max(distance, y - 1.53, overShoulder * 0.9 - softMax(0.1 - side, 0, 0.04));
  }

  function clothAt(angle: number, y: number, ease: number): Vec3 {
    const sine = Math.sin(angle);
    const cosine = Math.cos(angle);
    const stretch = (Math.abs(sine) ** SQUARENESS + Math.abs(cosine) ** SQUARENESS) ** (-1 / SQUARENESS);
    const x = halfWidth(y) * stretch * sine;
    const depth = cosine > 0 ? front(y) + bustRelief(Math.abs(x), y, shape, true) : back(y) + 0.003;
    const rise = -slope(halfWidth, y) * sine * sine;
    const outwards = ease / Math.sqrt(1 + rise * rise);
    return [x + sine * outwards, y + rise * outwards, centreZ(y) + (depth * stretch + outwards) * cosine];
  }

  return { shape, halfWidth, field, clothAt };
}
