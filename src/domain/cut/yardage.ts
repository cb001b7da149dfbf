import { CATALOGUE } from '../gown/catalogue.ts';
import type { Fabric, Gloves, SkirtTreatment, SleeveShape } from '../gown/gown.ts';
import { NAPE } from './body.ts';
import { BOLTS, CLOTHS, SUPPLY_LABELS, type Supply } from './cloths.ts';
import type { Cut } from './cut.ts';
import { LEVEL } from './levels.ts';
import { SKIRT_CUTS } from './silhouettes.ts';

/** Cloth cut for each unit of the skirt as it stands. Flounces include the skirt that they are sewn to. */
export const SKIRT_FULLNESS: Record<SkirtTreatment, number> = {
  plain: 1.25,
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

/** The share of the way round her that an overskirt reaches. It is open in front. */
export const OVERSKIRT_WRAP = 0.8;

const SEAMS_AND_HEMS = 1.12;
/** The last pieces of a lay leave part of its width empty, for this share of their length. */
const RAGGED_END = 0.2;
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

export function capeSweep({ gown, body }: Cut): number {
  return body.shoulder * (gown.cape === 'floor' ? 16 : 11);
}

export function veilWidth(lengthCm: number): number {
  return lengthCm < 40 ? 45 : lengthCm < 160 ? 180 : 270;
}

export function sleeveArea({ gown, body, bodice }: Cut): number {
  return (
    (bodice.sleeveCount * bodice.sleeveLength * body.upperArm * SLEEVE_FULLNESS[gown.sleeves.shape]) / 1e4
  );
}

/** The pieces that are cut from one cloth for one purpose. */
interface Pieces extends Pick<Yardage, 'use' | 'cloth'> {
  /** Of one layer, in square metres; 0 where the gown has none. */
  area: number;
  longestCm: number;
  layers?: number;
}

const BODICE_PIECE_CM = 50;

function gownPieces(cut: Cut): Pieces[] {
  const { gown, bodice, skirt } = cut;
  const { bodice: top, skirt: bottom } = gown.fabrics;
  const { spring, flare } = SKIRT_CUTS[gown.silhouette];
  const whole = skirt.area + skirt.trainArea;
  const sleeves = sleeveArea(cut);
  const linings = (fabric: Fabric): number => (CLOTHS[fabric].isSheer ? 2 : 1);
  const ofBodice = { longestCm: BODICE_PIECE_CM };
  const ofSkirt = { longestCm: skirt.backLength };
  return [
    {
      ...ofBodice,
      use: 'Bodice',
      cloth: top,
      area: bodice.area * (gown.neckline === 'cowl' ? 2 : 1.5),
      layers: Math.min(CLOTHS[top].layers, 2),
    },
    {
      use: 'Sleeves',
      cloth: gown.sleeves.sheer && !CLOTHS[top].isSheer ? 'illusion' : top,
      area: sleeves,
      longestCm: bodice.sleeveLength,
    },
    {
      ...ofSkirt,
      use: skirt.train ? 'Skirt and train' : 'Skirt',
      cloth: bottom,
      area: whole * SKIRT_FULLNESS[gown.skirt.treatment],
      layers: CLOTHS[bottom].layers,
    },
    {
      ...ofBodice,
      use: 'Bodice lining',
      cloth: 'lining',
      area: bodice.area + (gown.sleeves.sheer ? 0 : sleeves),
      layers: linings(top),
    },
    {
      ...ofSkirt,
      use: gown.skirt.pockets ? 'Skirt lining and pockets' : 'Skirt lining',
      cloth: 'lining',
      area: whole + (gown.skirt.pockets ? 0.25 : 0),
      layers: linings(bottom),
    },
    { ...ofBodice, use: 'Bodice foundation', cloth: 'interlining', area: bodice.isBoned ? bodice.area : 0 },
    { ...ofBodice, use: 'Yoke', cloth: 'illusion', area: bodice.hasNetYoke ? bodice.area / 2 : 0, layers: 2 },
    {
      use: 'Petticoat',
      cloth: 'petticoat',
      area: flare < 0.25 ? 0 : skirt.area * (spring > 0.1 ? 1 : 0.5),
      longestCm: 0,
      layers: spring > 0.3 ? 3 : 1,
    },
  ];
}

function separatePieces(cut: Cut): Pieces[] {
  const { gown, body, overskirt } = cut;
  const { bodice: top, skirt: bottom } = gown.fabrics;
  const strip = (longestCm: number, widthCm: number): Pick<Pieces, 'area' | 'longestCm'> => ({
    longestCm,
    area: (longestCm * widthCm) / 1e4,
  });
  return [
    {
      use: 'Overskirt',
      cloth: bottom,
      area: overskirt ? overskirt.area * OVERSKIRT_WRAP * SKIRT_FULLNESS.gathered + overskirt.trainArea : 0,
      longestCm: overskirt?.backLength ?? 0,
    },
    { use: 'Cape', cloth: top, ...strip(capeLength(cut), capeSweep(cut) * 0.7) },
    {
      use: 'Headscarf',
      cloth: CLOTHS[top].isSheer ? 'crepe' : top,
      ...strip(gown.headscarf ? HEADSCARF_CM.length : 0, HEADSCARF_CM.width),
    },
    { use: 'Veil', cloth: 'illusion', ...strip(gown.veilCm, veilWidth(gown.veilCm) * 0.75) },
    {
      use: 'Gloves',
      cloth: 'stretch',
      ...strip(gown.gloves ? GLOVE_LENGTH_CM[gown.gloves] : 0, body.upperArm * 2),
    },
  ];
}

/** Every cloth that a gown takes: its pieces' area as they lie on the bolt, and never less than the longest. */
export function yardageOf(cut: Cut): Yardage[] {
  const pieces = [...gownPieces(cut), ...separatePieces(cut)].filter(({ area }) => area > 0);
  return pieces.map(({ use, cloth, area, longestCm, layers = 1 }) => {
    const { widthCm, isOneWay } = BOLTS[cloth];
    const isOnBias = cut.gown.silhouette === 'slip' && !isSupply(cloth);
    const used = isOnBias ? YIELD.bias : isOneWay ? YIELD.oneWay : YIELD.headToTail;
    const laid = Math.max((area * layers) / used / (widthCm / 100), longestCm / 100);
    const metres = laid * SEAMS_AND_HEMS + (longestCm / 100) * RAGGED_END;
    return { use, cloth, layers, widthCm, metres: Math.ceil(metres * 10) / 10 };
  });
}
