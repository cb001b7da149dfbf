import { createHash } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type InlineConfig, preview } from 'vite';
import type { Figure } from '../../src/domain/figure.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import type { View } from '../../src/domain/picture.ts';
import type { Backdrop, DrawOptions, Picture, PictureSize, Wearer } from '../../src/engine/types.ts';
import { launchChromium } from '../lib/chromium.ts';
import { ROOT } from '../lib/paths.ts';
import { cutoutModel } from '../vite/cutout-model.ts';
import { litertLoader } from '../vite/litert-loader.ts';

/** What index.html puts on the page. */
declare const engine: {
  drawGown(wearer: Wearer, gown: Gown, view: View, options: DrawOptions): Promise<Picture>;
};

export interface Drawing {
  image: Buffer;
  /** From the request to the encoded picture. */
  totalMs: number;
  /** The part of that spent in WebGL. */
  paintMs: number;
}

/** The draw options that can be sent to a page. */
export interface Staging {
  backdrop?: Exclude<Backdrop, { kind: 'venue' }>;
  onForm?: boolean;
}

export interface EnginePage {
  page: Page;
  /** `on` is a figure, or the bytes of an upright photo of one person. */
  draw(on: Figure | Buffer, gown: Gown, view: View, size?: PictureSize, staging?: Staging): Promise<Drawing>;
  close(): Promise<void>;
}

async function draw(
  page: Page,
  on: Figure | Buffer,
  gown: Gown,
  view: View,
  options: Staging & { size: PictureSize },
): Promise<Drawing> {
  const subject = Buffer.isBuffer(on)
    ? { key: createHash('sha256').update(on).digest('hex'), base64: on.toString('base64') }
    : on;
  const { base64, ...timings } = await page.evaluate(
    async ({ subject, gown, view, options }) => {
      const wearer: Wearer =
        'key' in subject
          ? {
              kind: 'photo',
              person: null,
              photo: { key: subject.key, blob: await (await fetch(`data:;base64,${subject.base64}`)).blob() },
            }
          : { kind: 'figure', figure: subject };
      const started = performance.now();
      const { blob } = await engine.drawGown(wearer, gown, view, options);
      const totalMs = performance.now() - started;
      const bytes = Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte));
      return {
        base64: btoa(bytes.join('')),
        totalMs,
        paintMs: performance.getEntriesByName('toile:paint').at(-1)?.duration ?? 0,
      };
    },
    { subject, gown, view, options },
  );
  return { image: Buffer.from(base64, 'base64'), ...timings };
}

/** The engine alone, built as for the app, in a headless browser. */
export async function openEnginePage(): Promise<EnginePage> {
  const outDir = await mkdtemp(join(tmpdir(), 'toile-engine-'));
  const config: InlineConfig = {
    configFile: false,
    root: import.meta.dirname,
    cacheDir: join(ROOT, 'node_modules/.vite'),
    logLevel: 'error',
    plugins: [cutoutModel()],
    worker: { format: 'es', plugins: () => [litertLoader()] },
    build: { outDir, emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const [server, browser] = await Promise.all([preview(config), launchChromium()]);
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  return {
    page,
    draw: (on, gown, view, size = 'full', staging = {}) => draw(page, on, gown, view, { ...staging, size }),
    async close(): Promise<void> {
      await browser.close();
      await Promise.all([server.close(), rm(outDir, { recursive: true, force: true })]);
    },
  };
}
