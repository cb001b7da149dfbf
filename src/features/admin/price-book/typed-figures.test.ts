import { expect, test } from 'vitest';
import { entriesOf } from '../../../domain/pricing/entries.ts';
import { STARTING_BOOK } from '../../../domain/pricing/starting-book.ts';
import { BOOK_FIELDS } from './fields.ts';
import { asTyped, readFigure, readTyped } from './typed-figures.ts';

test('each figure in the book has one field with a name of its own, and reads back as it is shown', () => {
  const entries = entriesOf(STARTING_BOOK);
  expect(BOOK_FIELDS.map(({ path }) => path).sort()).toEqual(Object.keys(entries).sort());
  expect(new Set(BOOK_FIELDS.map(({ name }) => name)).size).toBe(BOOK_FIELDS.length);
  const typed = BOOK_FIELDS.map(({ path, measure }) => [
    path,
    measure === 'mark' ? entries[path] : asTyped(entries[path], measure),
  ]);
  expect(readTyped(STARTING_BOOK, Object.fromEntries(typed))).toEqual({ book: STARTING_BOOK, faults: {} });
});

test.each([
  [' $19.50 ', 'cents', 1950],
  ['1,5 h', 'hours', 1.5],
  ['１４ days', 'days', 14],
  ['25 %', 'percent', 25],
  ['1,200', 'cents', 'Type dollars, such as 1200 or 19.50'],
  ['', 'hours', 'Type hours, such as 2 or 1.5'],
  ['2.5', 'days', 'Type a whole number'],
  ['0', 'rate', 'From $1 to $10,000'],
])('%j as %s is %j', (text, measure, read) => {
  expect(readFigure(text, measure)).toBe(read);
});
