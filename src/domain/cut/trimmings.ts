import type { Trim, TrimKind, TrimPlace } from '../gown/gown.ts';
import { mix } from './between.ts';
import type { Cut } from './cut.ts';
import { sleeveArea } from './yardage.ts';

export const HEM_BAND_CM = 20;
export const WAIST_BAND_CM = 8;

/** A bow or a belt is one piece, wherever the gown says it is. The rest are spread over a place. */
export const isOnePiece = (kind: TrimKind): kind is 'bow' | 'belt' => kind === 'bow' || kind === 'belt';

export const bowWidth = ({ density }: Trim): number => mix(17, 42, density);
export const beltWidth = ({ density }: Trim): number => mix(2, 6, density);
/** The share of its place that a trim covers. */
export const coverOf = ({ density }: Trim): number => mix(0.1, 0.6, density);

/** In square metres. */
const PLACE_AREAS: Record<TrimPlace, (cut: Cut) => number> = {
  bodice: ({ bodice }) => bodice.area,
  waist: ({ skirt }) => (skirt.seam.girth * WAIST_BAND_CM) / 1e4,
  sleeves: (cut) => Math.max(sleeveArea(cut), 0.05),
  // A skirt's trim is thickest at the waist, and thins as the skirt spreads.
  skirt: ({ skirt }) => (skirt.area + skirt.trainArea) / 2,
  hem: ({ skirt }) => ((skirt.hem.girth + skirt.train * 1.5) * HEM_BAND_CM) / 1e4,
  train: ({ skirt }) => Math.max(skirt.trainArea * 0.7, 0.05),
  'all-over': (cut) => cut.bodice.area + sleeveArea(cut) + (cut.skirt.area + cut.skirt.trainArea) * 0.7,
};

export interface Trimming extends Trim {
  /** Square metres fully covered, or pieces of the usual size. */
  amount: number;
}

export function trimmingsOf(cut: Cut): Trimming[] {
  return cut.gown.trims.map((trim) => ({
    ...trim,
    amount: isOnePiece(trim.kind) ? 0.5 + trim.density : PLACE_AREAS[trim.where](cut) * coverOf(trim),
  }));
}
