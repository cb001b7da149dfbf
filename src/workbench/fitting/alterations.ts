import type { StoredBackdrop } from '../../domain/backdrop.ts';
import type { DesignVersion, Take } from '../../domain/documents/design.ts';
import type { Choices, Finish } from '../../domain/gown/choices.ts';
import { type Detail, stillSuggested } from '../../domain/gown/details.ts';
import { resolveGown } from '../../domain/gown/resolve-gown.ts';
import { BACKGROUND_PREFIX } from '../../domain/photoreal/wishes.ts';
import { describeAdjustments } from '../../language/describe-detail.ts';
import { readGown } from '../../language/read-gown.ts';

/** A version, before it has pictures. */
export type Alteration = Pick<
  DesignVersion,
  'gown' | 'prompt' | 'unknownWords' | 'suggested' | 'adjustments' | 'backdrop' | 'editPhotos'
>;

/** What an alteration starts from. */
export type Look = Pick<DesignVersion, 'gown' | 'suggested' | 'backdrop'>;

/** What one control sets. */
export interface ControlChange {
  choices?: Partial<Choices>;
  finish?: Partial<Finish>;
}

export { BACKGROUND_PREFIX };

const FULL_COVER_NOTE = 'A headscarf comes with full, opaque cover. You can change any part of it.';

export function alterByWords(now: Look, prompt: string): Alteration {
  const reading = readGown(prompt, { gown: now.gown });
  return {
    gown: reading.gown,
    prompt,
    unknownWords: reading.unknown,
    suggested: stillSuggested(now, reading.gown, reading.asked),
    adjustments: describeAdjustments(reading),
    backdrop: now.backdrop,
  };
}

export function alterByControl(now: Look, { choices = {}, finish = {} }: ControlChange): Alteration {
  if (choices.headscarf) {
    const covered = alterByWords(now, 'headscarf');
    return { ...covered, prompt: '', adjustments: [FULL_COVER_NOTE, ...covered.adjustments] };
  }
  // A pattern stands in for the colour, so a new colour ends it.
  const pattern = finish.colour ? undefined : now.gown.pattern;
  const resolution = resolveGown({ ...now.gown, pattern, ...finish }, choices);
  const asked = Object.keys({ ...choices, ...finish }) as Detail[];
  return {
    gown: resolution.gown,
    prompt: '',
    unknownWords: [],
    suggested: stillSuggested(now, resolution.gown, asked),
    adjustments: describeAdjustments(resolution),
    backdrop: now.backdrop,
  };
}

export function alterToTake({ gown, suggested }: Take, backdrop?: StoredBackdrop): Alteration {
  return { gown, suggested, backdrop, prompt: '', unknownWords: [], adjustments: [] };
}

/** `asked` is her words, or the name of what she picked. */
export function alterBackdrop(now: Look, backdrop: StoredBackdrop | undefined, asked: string): Alteration {
  return { ...alterToTake(now, backdrop), prompt: `${BACKGROUND_PREFIX}${asked}` };
}
