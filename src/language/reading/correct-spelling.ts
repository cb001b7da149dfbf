import { distance } from 'fastest-levenshtein';
import { lexicon } from '../lexicon/lexicon.ts';
import { LOOKALIKES } from '../lexicon/lookalikes.ts';
import { isMeasureWord } from './measures.ts';
import type { Token } from './tokenise.ts';

/** Spellings that sound alike come out equal: "shiffon" and "chiffon", "tafetta" and "taffeta". */
function sound(word: string): string {
  return word
    .replace(/^sh/, 'ch')
    .replace(/ph/g, 'f')
    .replace(/ck|k|que$/g, 'c')
    .replace(/z/g, 's')
    .replace(/e?y$|ie$/, 'i')
    .replace(/(.)\1/g, '$1');
}

const consonants = (word: string): string => sound(word).replace(/(?!^)[aeiouy]/g, '');
const sortedLetters = (word: string): string => [...word].sort().join('');

/**
 * How unlikely it is that she meant `known`, or undefined if she can't have. Short words have many innocent
 * neighbours, so the shorter the word, the more ordinary the slip must be.
 */
export function doubt(typed: string, known: string): number | undefined {
  const length = Math.min(typed.length, known.length);
  const slips = distance(typed, known);
  if (slips > 3) return undefined;
  if (known.length >= 5 && sound(typed) === sound(known)) return 0;
  if (typed[0] !== known[0]) return undefined;
  if (slips === 2 && sortedLetters(typed) === sortedLetters(known)) return 1;
  const keepsConsonants = consonants(typed) === consonants(known);
  if (slips === 1 && known.length >= 5 && (keepsConsonants || typed.length !== known.length || length >= 6))
    return 1;
  if (slips === 1 && known.length === 4 && typed.length === 5 && keepsConsonants && !typed.endsWith('e'))
    return 1;
  const isLong = length >= 9 || (length >= 6 && keepsConsonants);
  return isLong && distance(sound(typed), sound(known)) <= 2 ? slips : undefined;
}

/** "Biggest", "flaring" and "Grecianish" mean what their stems do. */
function stemOf(word: string): string | undefined {
  const stem = word.replace(/(est|ing|ed|ish|esque)$/, '');
  if (stem === word || stem.length < 4) return undefined;
  const candidates = [stem, `${stem}e`, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1')];
  return candidates.find((candidate) => lexicon().terms.get(candidate)?.senses);
}

function intended(typed: string): readonly string[] | undefined {
  const { runTogether, tradeWords } = lexicon();
  if (runTogether.has(typed) || typed.length < 4) return runTogether.get(typed);
  const stem = stemOf(typed);
  if (stem) return [stem];
  let best: { words: readonly string[]; doubt: number } | undefined;
  for (const [known, words] of tradeWords) {
    const found = Math.abs(known.length - typed.length) <= 2 ? doubt(typed, known) : undefined;
    if (found !== undefined && (!best || found < best.doubt)) best = { words, doubt: found };
  }
  return best?.words;
}

const isKnown = (word: string): boolean =>
  lexicon().words.has(word) || isMeasureWord(word) || /^[,:.]$/.test(word);

/** One word typed as two, such as "sweet hart". */
function rejoined(first: string, second: string): readonly string[] | undefined {
  if (isKnown(first) || first.length < 3 || second.length < 3) return undefined;
  const words = intended(first + second);
  return words?.length === 1 ? words : undefined;
}

/** Puts right typos, words run together ("ballgown") and words split apart. */
export function correctSpelling(tokens: readonly Token[]): Token[] {
  const corrected: Token[] = [];
  for (const { word, typed } of tokens) {
    const joined = rejoined(corrected.at(-1)?.word ?? '', word);
    const words = joined ?? (isKnown(word) || LOOKALIKES.has(word) ? undefined : intended(word)) ?? [word];
    const whole = joined ? `${corrected.pop()?.typed} ${typed}` : typed;
    corrected.push(...words.map((each, index) => ({ word: each, typed: index === 0 ? whole : '' })));
  }
  return corrected;
}
