import { CATALOGUE } from '../gown/catalogue.ts';
import type { Fabric, Gloves, SkirtTreatment, SleeveShape } from '../gown/gown.ts';
import { NAPE } from './bodice.ts';
import { BOLTS, CLOTHS, SUPPLY_LABELS, type Supply } from './cloths.ts';
import type { Cut } from './cut.ts';
import { LEVEL } from './levels.ts';
import { SKIRT_CUTS } from './silhouettes.ts';

/** Cloth cut for each unit of the skirt as it stands. Flounces include the skirt that they are sewn to. */
export const SKIRT_FULLNESS: Record<SkirtTreatment, number> = {
  plain: 1.1,
  gathered: 1.6,
  pleated: 1.8,
  tiered: 2.6,
  ruffled: 3.2,
  ruched: 1.7,
};

/** A sleeve's width at its fullest, over that of her upper arm. */
export const SLEEVE_FULLNESS: Record<SleeveShape, number> = {
  fitted: 1.15,
  puff: 2,
  bishop: 1.9,
  bell: 1.8,
  flutter: 2.2,
};

/** From the fingertips. */
export const GLOVE_LENGTH_CM: Record<Gloves, number> = { wrist: 23, elbow: 38, opera: 56 };
export const HEADSCARF_CM = { length: 180, width: 70 } as const;

const SEAMS_AND_HEMS = 1.12;
/** The share of a length of cloth that ends up in pieces. */
const YIELD = { headToTail: 0.8, oneWay: 0.68, bias: 0.6 } as const;

export interface Yardage {
  /** What it is for, such as 'Skirt lining'. */
  use: string;
  cloth: Fabric | Supply;
  layers: number;
  widthCm: number;
  /** To buy, rounded up to a tenth. */
  metres: number;
}

export function isSupply(cloth: Fabric | Supply): cloth is Supply {
  return cloth in SUPPLY_LABELS;
}

export function clothLabel(cloth: Fabric | Supply): string {
  return isSupply(cloth) ? SUPPLY_LABELS[cloth] : CATALOGUE.fabric[cloth].label;
}

export function capeLength({ gown, body }: Cut): number {
  return gown.cape ? body.heightAt(NAPE) - body.heightAt(gown.cape === 'floor' ? 0.02 : LEVEL.waist) : 0;
}

export function veilWidth(lengthCm: number): number {
  return lengthCm < 40 ? 45 : lengthCm < 160 ? 180 : 270;
}

export function sleeveArea({ gown, body, bodice }: Cut): number {
  return (
    (bodice.sleeveCount * bodice.sleeveLength * body.upperArm * SLEEVE_FULLNESS[gown.sleeves.shape]) / 1e4
  );
}

/** Every cloth that a gown takes, from the area of its pieces and how well they lie on the bolt. */
export function yardageOf(cut: Cut): Yardage[] {
  const { gown, body, bodice, skirt } = cut;
  const { bodice: top, skirt: bottom } = gown.fabrics;
  const { spring, flare } = SKIRT_CUTS[gown.silhouette];
  const whole = skirt.area + skirt.trainArea;
  const sleeves = sleeveArea(cut);
  const isOnBias = gown.silhouette === 'slip';
  const hasNetSleeves = gown.sleeves.sheer && !CLOTHS[top].isSheer;

  const need = (use: string, cloth: Yardage['cloth'], area: number | false, layers = 1): Yardage[] => {
    if (!area) return [];
    const { widthCm, isOneWay } = BOLTS[cloth];
    const used = isOnBias && !isSupply(cloth) ? YIELD.bias : isOneWay ? YIELD.oneWay : YIELD.headToTail;
    const metres = (area * layers * SEAMS_AND_HEMS) / used / (widthCm / 100);
    return [{ use, cloth, layers, widthCm, metres: Math.ceil(metres * 10) / 10 }];
  };

  return [
    ...need(
      'Bodice',
      top,
      bodice.area * (gown.neckline === 'cowl' ? 1.5 : 1.2),
      Math.min(CLOTHS[top].layers, 2),
    ),
    ...need('Sleeves', hasNetSleeves ? 'illusion' : top, sleeves),
    ...need(
      skirt.train ? 'Skirt and train' : 'Skirt',
      bottom,
      whole * SKIRT_FULLNESS[gown.skirt.treatment],
      CLOTHS[bottom].layers,
    ),
    ...need('Overskirt', bottom, gown.skirt.overskirt && Math.max(skirt.area, 3) * 1.2 + skirt.trainArea),
    ...need('Cape', top, (capeLength(cut) * body.shoulder * (gown.cape === 'floor' ? 11 : 8)) / 1e4),
    ...need(
      'Headscarf',
      CLOTHS[top].isSheer ? 'crepe' : top,
      !!gown.headscarf && (HEADSCARF_CM.length * HEADSCARF_CM.width) / 1e4,
    ),
    ...need(
      'Bodice lining',
      'lining',
      bodice.area + (gown.sleeves.sheer ? 0 : sleeves * 0.8),
      CLOTHS[top].isSheer ? 2 : 1,
    ),
    ...need(
      gown.skirt.pockets ? 'Skirt lining and pockets' : 'Skirt lining',
      'lining',
      whole + (gown.skirt.pockets ? 0.25 : 0),
      CLOTHS[bottom].isSheer ? 2 : 1,
    ),
    ...need('Bodice foundation', 'interlining', bodice.isBoned && bodice.area),
    ...need(
      'Petticoat',
      'petticoat',
      flare >= 0.25 && skirt.area * (spring > 0.1 ? 1 : 0.5),
      spring > 0.3 ? 3 : 1,
    ),
    ...need('Yoke', 'illusion', bodice.hasNetYoke && bodice.area / 2, 2),
    ...need('Veil', 'illusion', (gown.veilCm * veilWidth(gown.veilCm) * 0.75) / 1e4),
    ...need('Gloves', 'stretch', gown.gloves ? (2 * GLOVE_LENGTH_CM[gown.gloves] * body.upperArm) / 1e4 : 0),
  ];
}
