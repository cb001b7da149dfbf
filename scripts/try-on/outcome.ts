import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Gown } from '../../src/domain/gown/gown.ts';

/** Pictures are PNG. */
export type Outcome =
  { kind: 'drawn'; front: Buffer; back: Buffer; gown: Gown } | { kind: 'refused'; message: string };

const FILES = ['front.png', 'back.png', 'gown.json', 'refused.txt'];

/** Removes what an earlier run wrote, so a folder never holds both pictures and a refusal. */
export async function writeOutcome(folder: string, outcome: Outcome): Promise<void> {
  await mkdir(folder, { recursive: true });
  await Promise.all(FILES.map((file) => rm(join(folder, file), { force: true })));
  if (outcome.kind === 'refused') {
    await writeFile(join(folder, 'refused.txt'), `${outcome.message}\n`);
    return;
  }
  await writeFile(join(folder, 'front.png'), outcome.front);
  await writeFile(join(folder, 'back.png'), outcome.back);
  await writeFile(join(folder, 'gown.json'), `${JSON.stringify(outcome.gown, null, 2)}\n`);
}
