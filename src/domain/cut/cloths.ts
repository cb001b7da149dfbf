import type { Fabric } from '../gown/gown.ts';

/** Cloth that a gown needs and she does not choose. */
export const SUPPLIES = ['lining', 'interlining', 'petticoat', 'illusion', 'stretch'] as const;
export type Supply = (typeof SUPPLIES)[number];

export const SUPPLY_LABELS: Record<Supply, string> = {
  lining: 'Lining',
  interlining: 'Interlining',
  petticoat: 'Petticoat net',
  illusion: 'Illusion net',
  stretch: 'Glove jersey',
};

export interface Bolt {
  widthCm: number;
  /** A pile or pattern runs one way, so panels cannot be laid head to tail. */
  isOneWay?: true;
}

interface Cloth extends Bolt {
  /** How many make a skirt. */
  layers: number;
  isSheer?: true;
  /** The share of its flare that a skirt keeps without a petticoat. */
  body: number;
}

export const CLOTHS: Record<Fabric, Cloth> = {
  satin: { widthCm: 140, layers: 1, body: 1 },
  mikado: { widthCm: 140, layers: 1, body: 1 },
  charmeuse: { widthCm: 114, layers: 1, body: 0.7 },
  crepe: { widthCm: 140, layers: 1, body: 0.8 },
  chiffon: { widthCm: 140, layers: 2, body: 0.7, isSheer: true },
  organza: { widthCm: 140, layers: 2, body: 1, isSheer: true },
  tulle: { widthCm: 280, layers: 4, body: 1, isSheer: true },
  taffeta: { widthCm: 140, layers: 1, body: 1 },
  velvet: { widthCm: 114, layers: 1, body: 0.9, isOneWay: true },
  brocade: { widthCm: 140, layers: 1, body: 1, isOneWay: true },
  sequin: { widthCm: 130, layers: 1, body: 0.85, isOneWay: true },
  lace: { widthCm: 130, layers: 1, body: 0.9, isSheer: true, isOneWay: true },
};

export const BOLTS: Record<Fabric | Supply, Bolt> = {
  ...CLOTHS,
  lining: { widthCm: 140 },
  interlining: { widthCm: 140 },
  petticoat: { widthCm: 140 },
  illusion: { widthCm: 280 },
  stretch: { widthCm: 140 },
};
