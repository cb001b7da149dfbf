import type { Gown } from '../../domain/gown/gown.ts';
import { Recent } from '../memo.ts';

const DYES = ['colour', 'lining', 'category'] as const;
const ABOVE_THE_WAIST = ['neckline', 'sleeves', 'straps', 'back', 'closure', 'gloves', 'headscarf'] as const;

/** The fields that leave each part's form alone. They are listed this way round so that a new field counts by default. */
const IGNORED = {
  skirt: [...DYES, ...ABOVE_THE_WAIST, 'veilCm', 'cape'],
  bodice: [...DYES, 'skirt', 'hem', 'trainCm', 'veilCm', 'cape', 'trims', 'closure', 'gloves', 'headscarf'],
  veil: [...DYES, ...ABOVE_THE_WAIST, 'trims', 'cape'],
  cape: [...DYES, ...ABOVE_THE_WAIST, 'trims', 'veilCm'],
} satisfies Record<string, (keyof Gown)[]>;

/** The costly parts of the last gown made on one torso. */
export class Remnants {
  readonly #parts = new Map<keyof typeof IGNORED, Recent<unknown>>();

  reuse<Made>(part: keyof typeof IGNORED, gown: Gown, make: () => Made): Made {
    const ignored: readonly string[] = IGNORED[part];
    const key = JSON.stringify(Object.entries(gown).filter(([field]) => !ignored.includes(field)));
    const kept = this.#parts.get(part) ?? new Recent(1);
    this.#parts.set(part, kept);
    return kept.get(key, make) as Made;
  }
}
