import { SKIRT_CUTS } from '../../domain/cut/silhouettes.ts';
import type { Gown, Waist } from '../../domain/gown/gown.ts';
import { LEVEL } from '../body/shape.ts';
import { clamp } from '../math/scalar.ts';

/** The height of the seam between bodice and skirt, by the angle from centre front. */
export type Waistline = (angle: number) => number;

const WAISTLINES: Record<Waist, Waistline> = {
  natural: () => LEVEL.waist - 0.005,
  empire: () => LEVEL.underbust,
  dropped: () => LEVEL.waist - 0.12,
  basque: (angle) => LEVEL.waist - 0.02 - 0.085 * clamp(1 - Math.acos(Math.cos(angle)) / 1.25) ** 1.4,
};

export function waistlineOf(gown: Gown): Waistline {
  const { waist } = SKIRT_CUTS[gown.silhouette];
  return waist === undefined ? WAISTLINES[gown.waist] : () => waist;
}
