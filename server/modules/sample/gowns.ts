import { colourNamed } from '../../../src/domain/gown/colours.ts';
import { USUAL_COLOURS } from '../../../src/domain/gown/conventions.ts';
import { defaultGown } from '../../../src/domain/gown/default-gown.ts';
import {
  CATEGORIES,
  FABRICS,
  type Gown,
  NECKLINES,
  SILHOUETTES,
  SLEEVE_LENGTHS,
} from '../../../src/domain/gown/gown.ts';
import { resolveGown } from '../../../src/domain/gown/resolve-gown.ts';

/** From 0 to 1: evenly spread over the seeds, and the same on every run. */
export const spread = (seed: number, prime: number): number => (seed * Math.sqrt(prime)) % 1;

/** Earlier choices come up more often, so that some are popular. */
function pick<T>(choices: readonly [T, ...T[]], seed: number, prime: number): T {
  return choices[Math.floor(spread(seed, prime) ** 2 * choices.length)] ?? choices[0];
}

export function sampleGown(seed: number): Gown {
  const category = pick(CATEGORIES, seed, 2);
  const colour = colourNamed(pick(USUAL_COLOURS[category], seed, 3));
  const fabric = pick(FABRICS, seed, 5);
  return resolveGown(
    { ...defaultGown(category), colour },
    {
      silhouette: pick(SILHOUETTES, seed, 7),
      neckline: pick(NECKLINES, seed, 11),
      sleeveLength: pick(SLEEVE_LENGTHS, seed, 13),
      bodiceFabric: fabric,
      skirtFabric: fabric,
    },
  ).gown;
}
