import { expect, test } from 'vitest';
import { csvStream } from './csv.ts';

const COLUMNS = { Cell: (cell) => cell };

test('a leading tab or return is made text, and a number stays one', async () => {
  const rows = ['\t=1', '\r=1', -19.5];
  const file = csvStream(COLUMNS, async () => ({ rows, next: null, previous: null }));
  expect(await new Response(file).text()).toBe(`"Cell"\r\n"'\t=1"\r\n"'\r=1"\r\n-19.5\r\n`);
});

test('a page that cannot be read breaks the file', async () => {
  const file = csvStream(COLUMNS, async (after) => {
    if (after) throw new Error('The database has gone');
    return { rows: ['a'], next: 'more', previous: null };
  });
  await expect(new Response(file).text()).rejects.toThrow();
});
