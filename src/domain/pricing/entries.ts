import { isObject } from '../sync/same-json.ts';
import { type PriceBook, priceBookSchema } from './price-book.ts';

/** A book's figures by their paths, such as 'fabrics.satin.centsPerMetre'. */
export type Entries = Record<string, number | boolean>;

export function entriesOf(book: object, prefix = ''): Entries {
  const parts = Object.entries(book).map(([key, value]) =>
    isObject(value) ? entriesOf(value, `${prefix}${key}.`) : { [prefix + key]: value },
  );
  return Object.assign({}, ...parts);
}

export function withEntries(book: PriceBook, entries: Entries): PriceBook {
  const rewrite = (value: unknown, path: string): unknown =>
    isObject(value)
      ? Object.fromEntries(
          Object.entries(value).map(([key, part]) => [key, rewrite(part, path ? `${path}.${key}` : key)]),
        )
      : (entries[path] ?? value);
  return priceBookSchema.parse(rewrite(book, ''));
}

export interface BookChange {
  path: string;
  from: Entries[string] | undefined;
  to: Entries[string];
}

export function changesBetween(before: PriceBook, after: PriceBook): BookChange[] {
  const was = entriesOf(before);
  return Object.entries(entriesOf(after))
    .filter(([path, value]) => was[path] !== value)
    .map(([path, to]) => ({ path, from: was[path], to }));
}
