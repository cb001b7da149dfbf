import { distance } from 'fastest-levenshtein';
import { LOOKALIKES } from '../lexicon/everyday.ts';
import { lexicon } from '../lexicon/lexicon.ts';
import { isMeasureWord } from './measures.ts';
import type { Token } from './tokenise.ts';

/** Spellings that sound alike come out equal: "shiffon" and "chiffon", "tafetta" and "taffeta". */
function sound(word: string): string {
  return word
    .replace(/sh/g, 'ch')
    .replace(/ph/g, 'f')
    .replace(/ck|k/g, 'c')
    .replace(/z/g, 's')
    .replace(/e?y$|ie$/, 'i')
    .replace(/(.)\1/g, '$1');
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** Slips between two spellings, where swapping two letters is one. */
function slipsBetween(typed: string, known: string): number {
  const slips = distance(typed, known);
  return slips === 2 && sortedLetters(typed) === sortedLetters(known) ? 1 : slips;
}

/** Short words have many innocent neighbours, so they are allowed less. */
function isPlausible(typed: string, known: string, slips: number): boolean {
  if (typed[0] !== known[0]) return false;
  if (Math.min(typed.length, known.length) >= 7) return slips <= 2;
  if (slips > 1) return false;
  return known.length >= 5 || sortedLetters(typed) === sortedLetters(known);
}

function intended(typed: string): readonly string[] | undefined {
  const { spellings } = lexicon();
  if (spellings.has(typed) || typed.length < 4) return spellings.get(typed);
  const typedSound = sound(typed);
  let best: { words: readonly string[]; slips: number } | undefined;
  for (const [known, words] of spellings) {
    if (Math.abs(known.length - typed.length) > 2) continue;
    const slips = slipsBetween(typed, known);
    if (slips > 3 || (best && slips >= best.slips)) continue;
    if (isPlausible(typed, known, slips) || (known.length >= 5 && sound(known) === typedSound))
      best = { words, slips };
  }
  return best?.words;
}

const isKnown = (word: string): boolean =>
  lexicon().words.has(word) || isMeasureWord(word) || /^[,.]$/.test(word);

/** Puts right typos, words run together ("ballgown") and words split apart ("sweet heart"). */
export function correctSpelling(tokens: readonly Token[]): Token[] {
  const corrected: Token[] = [];
  for (const token of tokens) {
    const previous = corrected.at(-1);
    const joined = previous && !isKnown(previous.word) ? intended(previous.word + token.word) : undefined;
    const isSplit = previous && joined && token.word.length >= 3 && previous.word.length >= 3;
    const words = isSplit
      ? joined
      : isKnown(token.word) || LOOKALIKES.has(token.word)
        ? undefined
        : intended(token.word);
    const typed = isSplit ? `${corrected.pop()?.typed} ${token.typed}` : token.typed;
    corrected.push(
      ...(words ?? [token.word]).map((word, index) => ({ word, typed: index === 0 ? typed : '' })),
    );
  }
  return corrected;
}
