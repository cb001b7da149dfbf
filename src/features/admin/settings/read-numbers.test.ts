import { expect, it } from 'vitest';
import { readDollars, readLimit, readRate, readWhole } from './read-numbers.ts';

it('reads numbers as people type them', () => {
  expect([' 1,200', '1.200', '１２００', '100 %'].map(readWhole)).toEqual([1200, 1200, 1200, 100]);
  expect(['Unlimited', '-1', '−1', '0'].map(readLimit)).toEqual([-1, -1, -1, 0]);
  expect(['0,85', '.85', '147'].map(readRate)).toEqual([0.85, 0.85, 147]);
  expect(readDollars('$188,50')).toBe(188.5);
});

it('guesses at nothing', () => {
  const read = [
    ...['', '12.5', '0.500', '-2', '1e3'].map(readLimit),
    readRate('1,2.3'),
    readDollars('1,200'),
  ];
  expect(read.filter((number) => !Number.isNaN(number))).toEqual([]);
});
