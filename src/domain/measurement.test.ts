import { expect, test } from 'vitest';
import { formatHeight, formatLength, readLength } from './measurement.ts';

test.each([
  ['86', 'cm', 86],
  [' 86,5 ', 'cm', 86.5],
  ['86.5cm', 'in', 86.5],
  ['８６', 'cm', 86],
  ['34', 'in', 86.4],
  ['34 1/2"', 'cm', 87.6],
  ['34-1/2', 'in', 87.6],
  ['34½”', 'cm', 87.6],
  ['34 Inches', 'cm', 86.4],
  [`5'6"`, 'cm', 167.6],
  ['5’ 6”', 'cm', 167.6],
  ['5′6″', 'cm', 167.6],
  ["5'6''", 'cm', 167.6],
  ['5 ft 6 1/2 in', 'cm', 168.9],
  ['5 feet', 'cm', 152.4],
  ['5-6', 'in', 167.6],
  ['1,68 m', 'in', 168],
  ['1m68', 'in', 168],
] as const)('reads %j in %s as %d cm', (text, unit, cm) => {
  expect(readLength(text, unit)).toBe(cm);
});

test.each(['', 'tall', '-86', '8 6 4', '86,5,1', '34 1/0', "5'13", '1e2', '34B', '86 kg'])(
  'refuses %j',
  (text) => {
    expect(readLength(text, 'cm')).toBeNull();
  },
);

test('what it writes, it reads back to within an eighth of an inch', () => {
  for (let cm = 45; cm <= 210; cm += 0.5) {
    for (const text of [formatLength(cm, 'cm'), formatLength(cm, 'in'), formatHeight(cm, 'in')]) {
      expect(Math.abs((readLength(text, 'cm') ?? 0) - cm), text).toBeLessThan(0.37);
    }
  }
});
