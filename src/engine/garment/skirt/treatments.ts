import { SKIRT_CUTS } from '../../../domain/cut/silhouettes.ts';
import type { Gown, SkirtTreatment } from '../../../domain/gown/gown.ts';
import type { FabricLook } from '../../fabric/fabrics.ts';
import { mix } from '../../math/scalar.ts';
import type { Drape, FoldSet } from './folds.ts';

/** Strips of gathered cloth sewn round the skirt, one lapping the next. */
export interface Flouncing {
  /** How much of the skirt's length each one shows. */
  depth: number;
  /** Waves to a unit of girth, and how far they stand out. */
  waves: number;
  kick: number;
}

interface Treatment {
  /** Changes the way the cloth would hang by itself. */
  drape?(plain: Drape, fabric: FabricLook, hangsFromWaist: boolean): Partial<Drape>;
  flouncing?: Flouncing;
}

const gathers = (depth: number, fadeBy: number): FoldSet => ({ count: 46, depth, grow: [0, 0.03], fadeBy });

const BOX_PLEATED: Partial<Drape> = {
  pleats: 12,
  sets: [
    { count: 9, depth: 0.11, grow: [0.1, 0.9] },
    { count: 23, depth: 0.19, grow: [0.25, 1] },
    gathers(0.08, 0.5),
  ],
};

export const TREATMENTS: Record<SkirtTreatment, Treatment> = {
  plain: {},
  gathered: { drape: ({ sets }) => ({ sets: [...sets, gathers(0.24, 1.1)] }) },
  pleated: {
    drape: ({ sets: [main] }, { stiffness }, hangsFromWaist) =>
      hangsFromWaist && stiffness > 0.5
        ? BOX_PLEATED
        : { knifePleats: 60, sets: [{ ...main, depth: main.depth * 0.4 }] },
  },
  tiered: { flouncing: { depth: 0.27, waves: 13, kick: 0.036 } },
  ruffled: { flouncing: { depth: 0.125, waves: 13, kick: 0.042 } },
  ruched: { drape: () => ({ isRuched: true }) },
};

export function drapeOf(gown: Gown, fabric: FabricLook): Drape {
  const cut = SKIRT_CUTS[gown.silhouette];
  const count = Math.round(cut.folds * mix(1.4, 0.9, fabric.stiffness));
  const depth = cut.flare < 0.1 ? 0.55 : 1;
  const plain: Drape = {
    sets: [
      { count, depth: 0.27 * depth, grow: [0, 0.7] },
      { count: count * 2 + 1, depth: 0.17 * depth, grow: [0.2, 0.95] },
    ],
    crumple: fabric.crumple,
    seed: 3,
  };
  return { ...plain, ...TREATMENTS[gown.skirt.treatment].drape?.(plain, fabric, cut.release === 'waist') };
}
