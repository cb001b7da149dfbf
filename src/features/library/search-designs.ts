import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { describeGown } from '../../language/describe-gown.ts';
import { designTitle } from '../../workbench/design-title.ts';
import type { DesignQuery, Sort } from './design-query.ts';

/** A design with the words it can be found by. */
export interface Entry {
  design: Design;
  title: string;
  words: string;
}

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

const ORDERS: Record<Sort, (one: Entry, other: Entry) => number> = {
  newest: (one, other) => other.design.createdAt - one.design.createdAt,
  oldest: (one, other) => one.design.createdAt - other.design.createdAt,
  edited: (one, other) => other.design.updatedAt - one.design.updatedAt,
  name: (one, other) => byName.compare(one.title, other.title),
};

/** Without case, accents or punctuation, so "crêpe" finds "Crepe" and "a line" finds "A-line". */
function plain(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  return bare.toLowerCase().replace(/[\p{P}\s]+/gu, ' ');
}

/** Her name for it, her first words, and the gown as it is now. */
export function indexDesigns(designs: readonly Design[]): Entry[] {
  return designs.map((design) => {
    const { gown } = currentVersion(design);
    const title = designTitle(design);
    return {
      design,
      title,
      words: plain(` ${title} ${design.prompt} ${gown.category} ${describeGown(gown)}`),
    };
  });
}

/** A term begins a word, so "red" doesn't find "tiered". Scripts that use no spaces match anywhere. */
function hasTerm(words: string, term: string): boolean {
  return words.includes(/^[a-z0-9]/.test(term) ? ` ${term}` : term);
}

export function searchDesigns(index: readonly Entry[], { q = '', category, sort }: DesignQuery): Design[] {
  const terms = plain(q).split(' ').filter(Boolean);
  return index
    .filter(({ design }) => !category || currentVersion(design).gown.category === category)
    .filter(({ words }) => terms.every((term) => hasTerm(words, term)))
    .sort(ORDERS[sort ?? 'newest'])
    .map(({ design }) => design);
}
