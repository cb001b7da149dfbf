import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { CDPSession, Page } from '@playwright/test';
import sharp from 'sharp';
import type { Gown } from '../../src/domain/gown/gown.ts';
import type { Wearer } from '../../src/engine/types.ts';
import { readGown } from '../../src/language/read-gown.ts';

declare const engine: typeof import('../../src/engine/engine.ts');
declare const takeInPhoto: typeof import('../../src/engine/intake/intake.ts').takeInPhoto;
declare const wearer: Wearer;

const PIXELS = 48e6;
const [EARLY, LATE] = [5, 50];
/** Five edits lead back to the first gown, so that memory is read in the same gown early and late. */
const EDITS = [
  'make it a lace mermaid with long sleeves',
  'make it a blush tulle a-line, tea length',
  'a square neckline, and pearls on the bodice',
  'floor length, with a cathedral veil',
];

/** The resident memory of the browser's largest process of a type, in MB. */
async function megabytes(browser: CDPSession, type: 'renderer' | 'GPU'): Promise<number> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter((process) => process.type === type).map(({ id }) => id);
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
  return Math.round(Math.max(...stdout.trim().split(/\s+/).map(Number)) / 1024);
}

async function enlarged(photo: Buffer): Promise<Buffer> {
  const { width, height } = await sharp(photo).metadata();
  const times = Math.sqrt(PIXELS / (width * height));
  return sharp(photo)
    .resize(Math.round(width * times))
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** The tab's memory from taking in a 48-megapixel copy of the photo to the fiftieth edit. */
export async function measureMemory(page: Page, photo: Buffer, start: Gown): Promise<object> {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  if (!browser) throw new Error('The browser has closed');
  const body = await enlarged(photo);
  await page.route('**/photo.jpg', (route) => route.fulfill({ body, contentType: 'image/jpeg' }));
  const gowns = [start];
  for (const edit of EDITS) gowns.push(readGown(edit, { gown: gowns.at(-1) }).gown);

  const samples: Promise<number>[] = [];
  const sampling = setInterval(() => samples.push(megabytes(browser, 'renderer')), 200);
  const after = new Map<number, [tab: number, graphics: number]>();
  try {
    await page.evaluate(async () => {
      engine.warmUp();
      const { master } = await takeInPhoto(await (await fetch('/photo.jpg')).blob(), { shrink: true });
      Object.assign(globalThis, {
        wearer: { kind: 'photo', photo: { key: 'large', blob: master.blob }, person: null },
      });
    });
    for (let edits = 0; edits <= LATE; edits++) {
      await page.evaluate(
        async (gown) => {
          await Promise.all([engine.drawGown(wearer, gown, 'front'), engine.drawGown(wearer, gown, 'back')]);
        },
        gowns[edits % gowns.length] ?? start,
      );
      after.set(edits, [await megabytes(browser, 'renderer'), await megabytes(browser, 'GPU')]);
    }
  } finally {
    clearInterval(sampling);
  }
  const [[early, earlyGraphics] = [0, 0], [late, lateGraphics] = [0, 0]] = [
    after.get(EARLY),
    after.get(LATE),
  ];
  return {
    after5EditsMb: early,
    after50EditsMb: late,
    memoryGrowth: Number((late / early).toFixed(2)),
    peakMb: Math.max(...(await Promise.all(samples))),
    graphicsGrowth: Number((lateGraphics / earlyGraphics).toFixed(2)),
  };
}
