import type { Browser } from '@playwright/test';
import type { Outcome } from './outcome.ts';

const PAIRS_PER_ROW = 2;

const STYLE = `
  body { margin: 0; font: 20px/1.4 system-ui, sans-serif; color: #231d19 }
  main { display: inline-grid; gap: 24px; padding: 24px; background: #faf6ef }
  figure { margin: 0; width: 968px }
  figure > div { display: flex; gap: 8px; height: 720px }
  img { width: 480px; object-fit: contain }
  p { flex: 1; margin: 0; padding: 120px; align-content: center; text-align: center; font-size: 28px; background: #f1eadf }
  figcaption { margin-top: 8px; overflow-wrap: anywhere }`;

const escapeHtml = (text: string): string => text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function figure(name: string, outcome: Outcome): string {
  const shown = (outcome.kind === 'drawn' && outcome.finish) || outcome;
  const body =
    'message' in shown
      ? `<p>${escapeHtml(shown.message)}</p>`
      : [shown.front, shown.back]
          .map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`)
          .join('');
  return `<figure><div>${body}</div><figcaption>${escapeHtml(name)}</figcaption></figure>`;
}

/** Every photo's front and back, or its refusal, on one PNG. */
export async function drawSheet(browser: Browser, outcomes: ReadonlyMap<string, Outcome>): Promise<Buffer> {
  const page = await browser.newPage();
  const columns = `grid-template-columns: repeat(${Math.min(PAIRS_PER_ROW, outcomes.size)}, auto)`;
  await page.setContent(`<!doctype html><style>${STYLE}</style><main style="${columns}"></main>`);
  const sheet = page.locator('main');
  for (const [name, outcome] of outcomes) {
    await sheet.evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), figure(name, outcome));
  }
  for (const picture of await sheet.locator('img').all()) {
    await picture.evaluate((image: HTMLImageElement) => image.decode());
  }
  return sheet.screenshot();
}
