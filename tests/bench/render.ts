import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { openEnginePage } from '../../scripts/engine-page/engine-page.ts';
import { ROOT } from '../../scripts/lib/paths.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import type { Wearer } from '../../src/engine/types.ts';
import { readGown } from '../../src/language/read-gown.ts';

import { measureMemory } from './render-memory.ts';

declare const engine: typeof import('../../src/engine/engine.ts');
declare const takeInPhoto: typeof import('../../src/engine/intake/intake.ts').takeInPhoto;

const START = 'ivory satin ball gown, sweetheart neckline, chapel train';
const EDITS = ['make the neckline straight', 'make it an a-line', 'in champagne'];

/** Runs in the page: the calls that the studio makes, in its order, from a cold start. */
function measure(page: Page, base64: string, gowns: Gown[]) {
  return page.evaluate(
    async ({ base64, gowns }) => {
      const file = await (await fetch(`data:;base64,${base64}`)).blob();
      const chosen = performance.now();
      const photo = { key: 'bench', blob: (await takeInPhoto(file, { shrink: true })).master.blob };
      const takenIn = performance.now();
      engine.warmUp();
      await engine.findPeople(photo);
      const visionMs = performance.now() - takenIn;

      const wearer: Wearer = { kind: 'photo', photo, person: null };
      const rounds = [];
      let size = '';
      for (const gown of gowns) {
        const started = rounds.length === 0 ? chosen : performance.now();
        performance.clearMeasures();
        const [front] = await Promise.all([
          engine.drawGown(wearer, gown, 'front'),
          engine.drawGown(wearer, gown, 'back'),
        ]);
        const paints = performance.getEntriesByName('toile:paint');
        rounds.push({
          totalMs: performance.now() - started,
          paintMs: paints.reduce((sum, { duration }) => sum + duration, 0),
        });
        size = `${front.width}x${front.height}`;
      }
      return { visionMs, rounds, size };
    },
    { base64, gowns },
  );
}

const median = (values: number[]): number =>
  Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN);

async function measureSpeed(page: Page, photo: Buffer): Promise<object> {
  const gowns = [readGown(START).gown];
  for (const edit of EDITS) gowns.push(readGown(edit, { gown: gowns.at(-1) }).gown);
  const { visionMs, rounds, size } = await measure(page, photo.toString('base64'), gowns);
  const [first, ...edits] = rounds;
  const editMs = median(edits.map(({ totalMs }) => totalMs));
  const drawMs = median(edits.map(({ paintMs }) => paintMs));
  return {
    size,
    firstMs: Math.round((first?.totalMs ?? Number.NaN) - visionMs),
    visionMs: Math.round(visionMs),
    editMs,
    drawMs,
    editToDraw: Number((editMs / drawMs).toFixed(2)),
  };
}

async function inFreshBrowser(work: (page: Page) => Promise<object>): Promise<object> {
  const engine = await openEnginePage();
  return work(engine.page).finally(engine.close);
}

export async function benchRender(args: string[]): Promise<object> {
  const { values } = parseArgs({ args, options: { photo: { type: 'string' }, only: { type: 'string' } } });
  if (![undefined, 'speed', 'memory'].includes(values.only)) throw new Error('--only takes speed or memory');
  const path = values.photo
    ? resolve(process.env.INIT_CWD ?? '.', values.photo)
    : join(ROOT, 'tests/fixtures/bride.jpg');
  const photo = await readFile(path);
  return {
    ...(values.only !== 'memory' && (await inFreshBrowser((page) => measureSpeed(page, photo)))),
    ...(values.only !== 'speed' &&
      (await inFreshBrowser((page) => measureMemory(page, photo, readGown(START).gown)))),
  };
}
