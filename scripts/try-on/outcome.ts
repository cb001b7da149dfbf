import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Gown } from '../../src/domain/gown/gown.ts';
import type { View } from '../../src/domain/picture.ts';

/** PNG. */
type Pictures = Record<View, Buffer>;

/** The photoreal pictures, or why there are none. */
export type FinishOutcome = Pictures | { message: string };

export type Outcome =
  ({ kind: 'drawn'; gown: Gown; finish?: FinishOutcome } & Pictures) | { kind: 'refused'; message: string };

const FILES = [
  'front.png',
  'back.png',
  'front-exact.png',
  'back-exact.png',
  'gown.json',
  'refused.txt',
  'unfinished.txt',
] as const;

function filesOf(outcome: Outcome): Partial<Record<(typeof FILES)[number], Buffer | string>> {
  if (outcome.kind === 'refused') return { 'refused.txt': `${outcome.message}\n` };
  const { front, back, gown, finish } = outcome;
  const record = { 'gown.json': `${JSON.stringify(gown, null, 2)}\n` };
  if (!finish) return { ...record, 'front.png': front, 'back.png': back };
  const exact = { ...record, 'front-exact.png': front, 'back-exact.png': back };
  if ('message' in finish) return { ...exact, 'unfinished.txt': `${finish.message}\n` };
  return { ...exact, 'front.png': finish.front, 'back.png': finish.back };
}

/** Removes what an earlier run wrote, so a folder never holds both pictures and a refusal. */
export async function writeOutcome(folder: string, outcome: Outcome): Promise<void> {
  await mkdir(folder, { recursive: true });
  await Promise.all(FILES.map((file) => rm(join(folder, file), { force: true })));
  for (const [file, contents] of Object.entries(filesOf(outcome)))
    await writeFile(join(folder, file), contents);
}
