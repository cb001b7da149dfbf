import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleDesign } from '../../../tests/support/samples.ts';
import { fileName } from './file-name.ts';

const LATE_EVENING = new Date(2026, 5, 1, 23, 59);
const nameFor = (prompt: string) => fileName(sampleDesign(prompt), 'front', 'jpg', LATE_EVENING);

test.each([
  ['ivory satin ball gown', 'ivory-satin-ball-'],
  ["I'd like a wedding dress with LACE, lace and my mother's pearls", 'lace-mother-pearls-'],
  ['Crêpe à la française', 'crêpe-française-'],
  ['../../etc/passwd.exe', 'etc-passwd-exe-'],
  ['a gown 🤍', ''],
])('%s', (prompt, words) => {
  expect(nameFor(prompt)).toBe(`toile-wedding-${words}front-2026-06-01.jpg`);
});

test('a design made without words is named for its gown', () => {
  expect(nameFor(' ')).toMatch(/^toile-wedding-ivory-\w+-\w+-front-/);
});

test('whatever she types gives a name that any file system takes', () => {
  const prompts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constant('𠀀'.repeat(90).concat(' ', '𠀁'.repeat(90))),
  );
  fc.assert(
    fc.property(prompts, (prompt) => {
      expect(nameFor(prompt)).toMatch(/^[\p{L}\p{M}\p{N}-]+\.jpg$/u);
      expect(new TextEncoder().encode(nameFor(prompt)).length).toBeLessThanOrEqual(255);
    }),
    { seed: 1 },
  );
});
