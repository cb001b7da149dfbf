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
  /** What a misspelling may be put right to, with the words it stands for: "ballgown" is "ball gown". */
  spellings: ReadonlyMap<string, readonly string[]>;
}

const normalised = (phrase: string): string =>
  tokenise(phrase)
    .map(({ word }) => word)
    .join(' ');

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
    for (const phrase of words(phrases).filter(Boolean).map(normalised)) {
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

function buildLexicon(): Lexicon {
  const terms = gatherTerms();
  const phrases = [...terms.keys()].map((phrase) => phrase.split(' '));
  const spellings = new Map<string, readonly string[]>();
  for (const [phrase, term] of terms) {
    const parts = phrase.split(' ');
    if (!term.senses && !term.part && !term.role) continue;
    if (parts.length <= 3 && !spellings.has(parts.join(''))) spellings.set(parts.join(''), parts);
    if (term.senses) for (const word of parts) spellings.set(word, [word]);
  }
  return {
    terms,
    spellings,
    words: new Set(phrases.flat()),
    longestPhrase: Math.max(...phrases.map(({ length }) => length)),
  };
}

let built: Lexicon | undefined;

/** Built on first use, so that loading the page doesn't pay for it. */
export function lexicon(): Lexicon {
  built ??= buildLexicon();
  return built;
}
