import type { Page } from '@playwright/test';

type Point = [x: number, y: number];

const STEPS = 5;

/** Real touches: each finger moves in a straight line, and all lift together. */
export async function moveFingers(page: Page, ...fingers: [from: Point, to: Point][]) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= STEPS; step++) {
    const touchPoints = fingers.map(([from, to], id) => {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / STEPS);
      return { id, x, y };
    });
    await devtools.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await devtools.detach();
}
