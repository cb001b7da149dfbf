import type { Cut } from '../cut/cut.ts';
import { EXTRAS, type Extra, type PriceBook } from './price-book.ts';

const HAS: Record<Extra, (cut: Cut) => boolean> = {
  train: ({ skirt }) => skirt.train > 0,
  slit: ({ skirt }) => skirt.slit > 0,
  pockets: ({ gown }) => gown.skirt.pockets,
  overskirt: ({ gown }) => gown.skirt.overskirt,
  veil: ({ gown }) => gown.veilCm > 0,
  headscarf: ({ gown }) => gown.headscarf === true,
};

/** Drafting, cutting and sewing. Trims bring hours of their own. */
export function makingHours(cut: Cut, metres: number, { hours, hoursPerMetre }: PriceBook): number {
  const { gown, bodice } = cut;
  return [
    hours.category[gown.category],
    hours.silhouette[gown.silhouette],
    hours.neckline[gown.neckline],
    (hours.sleeveShape[gown.sleeves.shape] * bodice.sleeveCount) / 2,
    hours.waist[gown.waist],
    hours.back[gown.back],
    hours.closure[gown.closure],
    hours.treatment[gown.skirt.treatment],
    gown.cape ? hours.cape[gown.cape] : 0,
    gown.gloves ? hours.gloves[gown.gloves] : 0,
    ...EXTRAS.filter((extra) => HAS[extra](cut)).map((extra) => hours.extra[extra]),
    metres * hoursPerMetre,
  ].reduce((sum, each) => sum + each);
}
