import type { Locator, Page } from '@playwright/test';

export const slider = (page: Page, name: string) => page.getByRole('slider', { name });
export const placeOf = async (handle: Locator) => Number(await handle.getAttribute('aria-valuenow'));

export async function drag(page: Page, from: Locator, x: number, y: number) {
  await from.hover();
  const box = await from.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y, { steps: 2 });
  await page.mouse.up();
}
