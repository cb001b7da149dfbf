import { currentVersion, type Design, type DesignData } from '../../domain/documents/design.ts';
import { changedDetails } from '../../domain/gown/details.ts';
import { wishesOf } from '../../domain/photoreal/wishes.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import { readScene } from '../../language/read-scene.ts';
import {
  type Alteration,
  alterBackdrop,
  alterByWords,
  type Look,
} from '../../workbench/fitting/alterations.ts';
import { backdropBehind, backdropLabel } from '../../workbench/fitting/backdrops.ts';
import type { InspiredGown } from '../../workbench/inspiration/gown-from-inspiration.ts';
import { isAboutHer } from '../../workbench/photoreal/wishes.ts';
import { quoted } from '../../workbench/quoted.ts';
import { borrowFromPhotos } from './borrow-from-photos.ts';

const MAX_WORDS_QUOTED = 8;

/** What her words ask for, or why they change nothing. */
export type EditReading = { alteration: Alteration } | { whyNot: string };

function asksForPlace(prompt: string): boolean {
  const place = readScene(prompt);
  return place !== null && !place.isNearest && /back(ground|drop)|scene|\b(me|her)\b/i.test(prompt);
}

function whyUnchanged({ prompt, unknownWords, adjustments }: Alteration, hasPhotos: boolean): string {
  if (adjustments[0]) return adjustments[0];
  if (hasPhotos) return 'What we could see of that in your photo is in the gown already.';
  if (asksForPlace(prompt)) return 'To stand somewhere else, use Change Background.';
  if (unknownWords.length > 0) return `We couldn't use ${quoted(unknownWords.slice(0, MAX_WORDS_QUOTED))}.`;
  return 'Either the gown is that way already, or we found nothing to change in those words.';
}

export function readDressEdit(now: Look, prompt: string, inspired?: InspiredGown): EditReading {
  const alteration = inspired ? borrowFromPhotos(now, inspired, prompt) : alterByWords(now, prompt);
  const isChanged = changedDetails(now.gown, alteration.gown).length > 0;
  return isChanged ? { alteration } : { whyNot: whyUnchanged(alteration, inspired !== undefined) };
}

export function readBackgroundEdit(
  design: Pick<Design, 'wearer' | 'photoNotes'>,
  now: Look,
  prompt: string,
): EditReading {
  const reading = readScene(prompt);
  if (!reading) return { whyNot: 'We found no place in those words. Try “a garden”, or pick a picture.' };
  const backdrop = backdropBehind(design, reading.backdrop);
  const notes = reading.isNearest ? [reading.sentence] : [];
  if (sameJson(backdrop, backdropBehind(design, now.backdrop)))
    return { whyNot: notes[0] ?? `“${backdropLabel(backdrop)}” is the background already.` };
  return { alteration: { ...alterBackdrop(now, backdrop, prompt), adjustments: notes } };
}

/** The version to make of words that change nothing we can draw, if a photoreal finish could try them. */
export function readDressWish(now: Look, prompt: string, inspired?: InspiredGown): Alteration | undefined {
  const alteration = inspired ? borrowFromPhotos(now, inspired, prompt) : alterByWords(now, prompt);
  const isWish = alteration.unknownWords.length > 0 && !isAboutHer(alteration) && !asksForPlace(prompt);
  return isWish ? alteration : undefined;
}

/** The same, for a place that we have no scene of. The exact pictures get the nearest, if there is one. */
export function readBackgroundWish(design: DesignData, now: Look, prompt: string): Alteration | undefined {
  if (isAboutHer({ prompt, unknownWords: [prompt] }) || !/\p{L}/u.test(prompt)) return undefined;
  const reading = readScene(prompt);
  const backdrop = reading ? backdropBehind(design, reading.backdrop) : now.backdrop;
  // A scene of ours ends an earlier wish, even if it is the one that stood in for it.
  if (reading && !reading.isNearest)
    return wishesOf(design, currentVersion(design)).sceneWish
      ? alterBackdrop(now, backdrop, prompt)
      : undefined;
  const shown = backdropLabel(backdropBehind(design, backdrop));
  return {
    ...alterBackdrop(now, backdrop, prompt),
    unknownWords: [prompt],
    adjustments: [`We have no scene of that place, so the exact pictures show “${shown}”.`],
  };
}
