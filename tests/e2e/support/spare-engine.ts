import type { BrowserContext, Page } from '@playwright/test';
import { skipAntialiasing } from '../../support/skip-antialiasing.ts';

// The studio warms its engine as it opens, which takes seconds with no GPU. These spare a test the parts it
// does not examine. Call one before the first page is opened.

/** Runs in the page: these workers are never started, and never answer. */
function silenceWorkers(names: string[]) {
  const silent = () => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  window.Worker = new Proxy(Worker, {
    construct: (RealWorker, [url, options]) =>
      names.some((name) => String(url).includes(`/${name}.worker-`))
        ? silent()
        : new RealWorker(url, options),
  });
}

/** Runs in the page: the engine draws every gown at its smallest size, and does not rehearse. */
function shrinkPictures() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.includes('rehearse')) return;
    for (const { value } of message.argumentList ?? []) if (value?.gown) value.size = 'preview';
    postMessage.call(this, message, ...rest);
  };
}

/** Runs in the page: the turntable, which draws four frames of every gown in sight, is given blank ones. */
function blankTurntable() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!message.path?.includes('turn')) return postMessage.call(this, message, ...rest);
    void createImageBitmap(new ImageData(2, 3)).then((value) =>
      this.dispatchEvent(new MessageEvent('message', { data: { id: message.id, type: 'RAW', value } })),
    );
  };
}

/** For a test that draws nothing and looks for nobody in a photo. */
export async function skipEngine(context: BrowserContext) {
  await context.addInitScript(silenceWorkers, ['vision', 'draw']);
}

/** For a test that reads a photo, but has no use for the fine cut-out that follows in the background. */
export async function skipCutout(context: BrowserContext) {
  await context.addInitScript(silenceWorkers, ['cutout']);
}

function roughenWorkers(page: Page) {
  page.on('worker', (worker) => {
    // The page may be left before its worker has started.
    if (worker.url().includes('/draw.worker-')) worker.evaluate(skipAntialiasing).catch(() => undefined);
  });
}

function skipSmoothing(context: BrowserContext) {
  context.on('page', roughenWorkers).pages().forEach(roughenWorkers);
}

/** For a test that needs pictures at their true size, but looks at neither their edges nor the turntable. */
export async function drawRoughly(context: BrowserContext) {
  skipSmoothing(context);
  await context.addInitScript(blankTurntable);
}

export async function drawSmall(context: BrowserContext) {
  await drawRoughly(context);
  await context.addInitScript(shrinkPictures);
}

/** For a test that needs real pictures of a figure, whatever their size. */
export async function drawSmallFigures(context: BrowserContext) {
  await context.addInitScript(silenceWorkers, ['vision']);
  await drawSmall(context);
}

/** The same, with a real turntable. */
export async function turnSmallFigures(context: BrowserContext) {
  skipSmoothing(context);
  await context.addInitScript(silenceWorkers, ['vision']);
  await context.addInitScript(shrinkPictures);
}
