import { expect, test } from '@playwright/test';
import { type EnginePage, openEnginePage } from '../../scripts/engine-page/engine-page.ts';
import { OPTION_GROUPS } from '../../scripts/engine-page/option-groups.ts';
import { readGown } from '../../src/language/read-gown.ts';
import { skipAntialiasing } from '../support/skip-antialiasing.ts';

let engine: EnginePage;
test.beforeAll(async () => {
  engine = await openEnginePage();
});
test.afterAll(() => engine.close());

const gownOf = (words) => readGown(words).gown;

test('the same gown always gives the same picture', async () => {
  const figure = { heightCm: 160, usSize: 18, skinHex: '#6F4631' };
  const [lace, tulle] = ['lace column, long sleeves', 'blush tulle a-line, tea length'].map(gownOf);
  const first = await engine.draw(figure, lace, 'back');
  const other = await engine.draw(figure, tulle, 'back');
  const again = await engine.draw(figure, lace, 'back');
  expect(other.image.equals(first.image)).toBe(false);
  expect(again.image.equals(first.image)).toBe(true);
});

test('a WebGL context lost in the middle of a drawing costs nothing', async () => {
  const figure = { heightCm: 170, usSize: 8, skinHex: '#B27C56' };
  const gown = gownOf('navy satin sheath');
  const before = await engine.draw(figure, gown, 'front', 'preview');
  const worker = engine.page.workers().find((each) => each.url().includes('draw.worker'));
  await worker.evaluate(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function () {
      WebGL2RenderingContext.prototype.drawElements = drawElements;
      this.getExtension('WEBGL_lose_context').loseContext();
      globalThis.wasLost = this.isContextLost();
    };
  });

  const after = await engine.draw(figure, gown, 'front', 'preview');

  expect(await worker.evaluate(() => globalThis.wasLost)).toBe(true);
  expect(after.image.equals(before.image)).toBe(true);
});

test('a still from the side holds the whole train, which a turning frame lets go', async () => {
  const wearer = { kind: 'figure', figure: { heightCm: 170, usSize: 8, skinHex: '#B27C56' } };
  const gown = gownOf('emerald satin a-line, cathedral train');
  const touchesEdge = (isStill) =>
    engine.page.evaluate(
      async ({ wearer, gown, isStill }) => {
        const frame = await window.engine.turnGown(wearer, gown, 0.25, { size: 'preview', isStill });
        const context = new OffscreenCanvas(frame.width, frame.height).getContext('2d');
        context.drawImage(frame, 0, 0);
        return [0, frame.width - 1].some((x) => {
          const { data } = context.getImageData(x, 0, 1, frame.height);
          return data.some((red, at) => at % 4 === 0 && data[at + 1] > red + 25);
        });
      },
      { wearer, gown, isStill },
    );
  expect([await touchesEdge(false), await touchesEdge(true)]).toEqual([true, false]);
});

// Last, because it leaves the engine drawing roughly.
test('every option changes the picture @thorough', async () => {
  const figure = { heightCm: 170, usSize: 8, skinHex: '#B27C56' };
  await engine.page.reload();
  const [worker] = await Promise.all([
    engine.page.waitForEvent('worker'),
    engine.page.evaluate('engine.assertCanDraw()'),
  ]);
  await worker.evaluate(skipAntialiasing);
  for (const { name, view, gowns } of OPTION_GROUPS) {
    const drawn = new Map();
    for (const [value, gown] of gowns) {
      const picture = (await engine.draw(figure, gown, view, 'preview')).image.toString('base64');
      expect(drawn.get(picture), `${name}: ${value} looks the same as`).toBeUndefined();
      drawn.set(picture, value);
    }
  }
});
