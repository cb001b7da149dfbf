import type { Silhouette } from '../gown/gown.ts';
import { LEVEL } from './levels.ts';

export interface SkirtCut {
  /** The level where the skirt stops following her; 'waist' is wherever the gown's waist is. */
  release: number | 'waist';
  /** How far a floor-length hem stands out from there. */
  flare: number;
  /** The share of the flare that springs out at once, as over a petticoat. */
  spring: number;
  /** How the rest grows on the way down: 1 is a straight line, more holds it back until late. */
  curve: number;
  /** Main folds round the skirt in a fabric of middling stiffness. */
  folds: number;
  /** The waist's level where the silhouette dictates it. */
  waist?: number;
}

export const SKIRT_CUTS: Record<Silhouette, SkirtCut> = {
  'ball-gown': { release: 'waist', flare: 0.43, spring: 0.36, curve: 0.95, folds: 13 },
  'a-line': { release: 'waist', flare: 0.35, spring: 0.13, curve: 1, folds: 13 },
  'fit-and-flare': { release: 0.8, flare: 0.25, spring: 0, curve: 1.15, folds: 13 },
  trumpet: { release: 0.68, flare: 0.25, spring: 0, curve: 1.25, folds: 13 },
  mermaid: { release: 0.56, flare: 0.29, spring: 0.04, curve: 1.25, folds: 13 },
  sheath: { release: 0.58, flare: 0.04, spring: 0, curve: 1.6, folds: 7 },
  column: { release: 0.84, flare: 0.02, spring: 0, curve: 1.6, folds: 7 },
  slip: { release: 0.74, flare: 0.075, spring: 0, curve: 1.5, folds: 9 },
  empire: { release: 'waist', flare: 0.2, spring: 0.12, curve: 1, folds: 14, waist: LEVEL.underbust },
  shift: { release: 'waist', flare: 0.09, spring: 0, curve: 1, folds: 6, waist: LEVEL.bust - 0.012 },
};
