import { words } from '../../domain/gown/option.ts';
import { tokenise } from '../reading/tokenise.ts';
import { CATALOGUE_ENTRIES } from './catalogue-entries.ts';
import { EVERYDAY_ENTRIES } from './everyday.ts';
import { GRAMMAR_ENTRIES } from './grammar.ts';
import { MOOD_ENTRIES } from './moods.ts';
import { NEED_ENTRIES } from './needs.ts';
import { PART_ENTRIES } from './parts.ts';
import { COMPARATIVES, QUALITY_ENTRIES } from './qualities.ts';
import type { Term } from './term.ts';

export interface Lexicon {
  /** By phrase: normalised words with single spaces between. */
  terms: ReadonlyMap<string, Term>;
  longestPhrase: number;
  /** Every word that appears in a phrase. */
  words: ReadonlySet<string>;
  /** Phrases with their spaces left out: "ballgown" stands for "ball" and "gown". */
  runTogether: ReadonlyMap<string, readonly string[]>;
  /** What a misspelling may be put right to. Everyday words are left out, as they have too many neighbours. */
  tradeWords: ReadonlyMap<string, readonly string[]>;
}

const normalised = (phrase: string): string =>
  tokenise(phrase)
    .map(({ word }) => word)
    .join(' ');

const phrasesIn = (list: string): string[] => words(list).filter(Boolean).map(normalised);

function gatherTerms(): Map<string, Term> {
  const terms = new Map<string, Term>();
  const entries = [
    CATALOGUE_ENTRIES,
    PART_ENTRIES,
    QUALITY_ENTRIES,
    NEED_ENTRIES,
    MOOD_ENTRIES,
    GRAMMAR_ENTRIES,
    EVERYDAY_ENTRIES,
  ];
  for (const [phrases, term] of entries.flat()) {
    for (const phrase of phrasesIn(phrases)) {
      const known = terms.get(phrase);
      const senses = (known?.senses ?? term.senses) && { ...known?.senses, ...term.senses };
      terms.set(phrase, { ...known, ...term, senses });
    }
  }
  for (const [base, forms] of Object.entries(COMPARATIVES)) {
    for (const form of words(forms))
      terms.set(normalised(form), { ...terms.get(base), comparative: true, everyday: false });
  }
  return terms;
}

const LONG_WORD = 7;

function buildLexicon(): Lexicon {
  const terms = gatherTerms();
  const phrases = [...terms.keys()].map((phrase) => phrase.split(' '));
  const meaningful = phrases.filter((phrase) => !terms.get(phrase.join(' '))?.everyday);
  const tradePhrases = [
    ...[...CATALOGUE_ENTRIES, ...PART_ENTRIES, ...QUALITY_ENTRIES]
      .filter(([, { part }]) => part !== 'other')
      .flatMap(([list]) => phrasesIn(list)),
    ...[...NEED_ENTRIES, ...MOOD_ENTRIES]
      .flatMap(([list]) => phrasesIn(list))
      .filter((phrase) => phrase.length >= LONG_WORD && !phrase.includes(' ')),
    ...phrasesIn('longer, shorter, shorten, lengthen, remove, without, instead'),
  ].map((phrase) => phrase.split(' '));
  const bySpelling = (list: readonly string[][]): Map<string, string[]> =>
    new Map(list.map((phrase) => [phrase.join(''), phrase]));
  const compounds = tradePhrases.filter(
    (phrase) => phrase.length === 2 && phrase.join('').length > LONG_WORD,
  );
  return {
    terms,
    words: new Set(phrases.flat()),
    longestPhrase: Math.max(...phrases.map(({ length }) => length)),
    runTogether: bySpelling(meaningful.filter(({ length }) => length > 1)),
    tradeWords: bySpelling([...tradePhrases.flat().map((word) => [word]), ...compounds]),
  };
}

let built: Lexicon | undefined;

/** Built on first use, so that loading the page doesn't pay for it. */
export function lexicon(): Lexicon {
  built ??= buildLexicon();
  return built;
}
