import { lexicon } from '../lexicon/lexicon.ts';
import { LOOKALIKES } from '../lexicon/lookalikes.ts';
import { doubt } from '../reading/correct-spelling.ts';
import { type Token, tokenise } from '../reading/tokenise.ts';
import { PLACE_ENTRIES, PLACE_LOOKALIKES, type Place } from './places.ts';

export interface PlaceMention extends Place {
  /** As she typed it. */
  typed: string;
  isRefused: boolean;
}

const LONGEST_PHRASE = 3;

const REFUSALS = new Set(
  `no not never without dont doesnt isnt nothing nor neither except hate dislike avoid remove lose ditch rid
  replace swap from than too less enough`.split(/\s+/),
);
const FRESH_STARTS = new Set([',', '.', 'but', 'just', 'prefer', 'try', 'give', 'use', 'put']);
/** After a refused place, these bring in the one she wants: "swap the beach for a garden". */
const EXCHANGES = new Set(['to', 'into', 'for', 'with']);

/** Tokens with "my" and "roses" left as they are: her room is not "the room", and roses are not a colour. */
export function placeTokens(text: string): Token[] {
  return tokenise(text).map(({ word, typed }) => ({
    word: /^(my|roses)$/i.test(typed) ? typed.toLowerCase() : word,
    typed,
  }));
}

export const phraseOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ');

const PLACES = new Map(
  PLACE_ENTRIES.flatMap(([phrases, place]) =>
    phrases.map((phrase) => [phraseOf(placeTokens(phrase)), place]),
  ),
);
const PLACE_WORDS = new Set([...PLACES.keys()].flatMap((phrase) => phrase.split(' ')));

function respelt(word: string): string {
  const isReal = [PLACE_WORDS, PLACE_LOOKALIKES, LOOKALIKES, lexicon().words].some((known) =>
    known.has(word),
  );
  if (isReal || word.length < 4) return word;
  let best = { word, doubt: Number.POSITIVE_INFINITY };
  for (const known of PLACE_WORDS) {
    const found = Math.abs(known.length - word.length) <= 2 ? doubt(word, known) : undefined;
    if (found !== undefined && found < best.doubt) best = { word: known, doubt: found };
  }
  return best.word;
}

function longestPlaceAt(tokens: readonly Token[], start: number): [Place, Token[]] | undefined {
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    const phrase = tokens.slice(start, start + length);
    const place = PLACES.get(phraseOf(phrase));
    if (place) return [place, phrase];
  }
  return undefined;
}

function beginsRefusal(word: string, previous: string): boolean {
  if (word === 'but') return /^(anything|anywhere|everything)$/.test(previous);
  if (word === 'of') return /^(instead|out|tired|bored|sick)$/.test(previous);
  if (word === 'from') return !/^(view|background|backdrop|one|scene)$/.test(previous);
  return REFUSALS.has(word) && previous !== 'why';
}

/** The places that her words name, in order, and whether she wants each or wants rid of it. */
export function findPlaces(typedTokens: readonly Token[]): PlaceMention[] {
  const tokens = typedTokens.map(({ word, typed }) => ({ word: respelt(word), typed }));
  const mentions: PlaceMention[] = [];
  let isRefused = false;
  let clauseStart = 0;
  for (let index = 0; index < tokens.length; index++) {
    const found = longestPlaceAt(tokens, index);
    const word = tokens[index]?.word ?? '';
    const previous = tokens[index - 1]?.word ?? '';
    if (found) {
      const [place, phrase] = found;
      mentions.push({ ...place, typed: phrase.map(({ typed }) => typed).join(' '), isRefused });
      index += phrase.length - 1;
    } else if (beginsRefusal(word, previous)) {
      isRefused = true;
      clauseStart = mentions.length;
    } else if (FRESH_STARTS.has(word) || (EXCHANGES.has(word) && mentions.length > clauseStart)) {
      // In "change the beach to a garden", only the "to" tells us that she is leaving the beach.
      const isLeaving = /^(in)?to$/.test(word) && !/^(next|close)$/.test(previous);
      if (isLeaving) for (const left of mentions.slice(clauseStart)) left.isRefused = true;
      isRefused = false;
      clauseStart = mentions.length;
    }
  }
  return mentions;
}
