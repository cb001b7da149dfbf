import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { DEFAULT_DESCRIPTION, readArguments } from './arguments.ts';

const cwd = mkdtempSync(join(tmpdir(), 'try-on-'));
for (const name of ['my photo.v2.JPG', 'a.jpg', 'A.png', '...jpg']) writeFileSync(join(cwd, name), '');
afterAll(() => rmSync(cwd, { recursive: true }));

it("resolves paths from the caller's folder and names each output after its photo", () => {
  expect(readArguments(['--photo', 'my photo.v2.JPG', '--photo=a.jpg', '--out', 'out'], cwd)).toEqual({
    photos: [
      { path: join(cwd, 'my photo.v2.JPG'), name: 'my photo.v2' },
      { path: join(cwd, 'a.jpg'), name: 'a' },
    ],
    description: DEFAULT_DESCRIPTION,
    inspiration: [],
    outDir: join(cwd, 'out'),
  });
});

const VALID = ['--photo', 'a.jpg', '--out', 'out'];

it('puts no default description over an inspiration photo', () => {
  expect(readArguments([...VALID, '--inspiration', 'A.png'], cwd)).toMatchObject({
    description: '',
    inspiration: [join(cwd, 'A.png')],
  });
});

it.each([
  [['--out', 'out'], 'at least one photo'],
  [['--photo', 'a.jpg'], '--out'],
  [['--photo', 'a.jpg', '--out', 'A.png'], 'is a file'],
  [[...VALID, '--photo', 'gone.jpg'], 'gone.jpg: there is no such file'],
  [[...VALID, '--photo', '.'], 'is a folder'],
  [[...VALID, '--photo', 'A.png'], 'would both be written'],
  [[...VALID, '--photo', '...jpg'], 'has no name'],
  [[...VALID, '--describe', ' '], '--describe is empty'],
  [[...VALID, '--describe', 'x'.repeat(2001)], 'The limit is 2000'],
  [[...VALID, '--inspiration', 'gone.jpg'], '--inspiration gone.jpg: there is no such file'],
  [[...VALID, ...Array(6).fill('--inspiration=a.jpg')], 'at most 5'],
  [[...VALID, '--photoreal'], '--photoreal is not available'],
  [[...VALID, '--colour'], "Unknown option '--colour'"],
])('refuses bad arguments (%#): $1', (args, message) => {
  expect(() => readArguments(args, cwd)).toThrow(message);
});
