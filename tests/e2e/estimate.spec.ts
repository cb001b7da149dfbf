import { expect } from '@playwright/test';
import { button } from '../../scripts/try-on/studio-screens.ts';
import { makeAdmin } from './support/operator.ts';
import { testOnOwnServer as test } from './support/own-server.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { drawSmallFigures } from './support/spare-engine.ts';
import { expectAccessible, ONLINE_ONLY } from './support/studio.ts';

test.use(ONLINE_ONLY);

const RANGE = /\$([\d,]+) – \$[\d,]+/;
const lowOf = async (locator) => Number(RANGE.exec(await locator.innerText())[1].replace(',', ''));

test('the estimate follows a saving, shows in the editor, and holds without the server @thorough', async ({
  page,
  context,
}) => {
  await signUpByApi(context);
  const [id] = await seedDesigns(context, [
    { words: 'ivory mikado ball gown, cathedral train, beaded bodice' },
  ]);
  await drawSmallFigures(context);
  await page.goto(`/design-results?design=${id}`);
  const estimate = page.getByRole('region', { name: 'To have it made' });
  await expect(estimate).toContainText('Mikado is a premium fabric');
  await expectAccessible(page);
  const before = await lowOf(estimate);

  await context.route('**/api/v1/price-book', (route) => route.abort());
  await page.reload();
  await button(page, 'Apply: Satin in place of mikado').click();
  await expect(estimate).toContainText('Applied: Satin in place of mikado');
  await expect(estimate).not.toContainText('premium fabric');
  const after = await lowOf(estimate);
  expect(after).toBeLessThan(before);

  await button(page, 'Edit Dress').click();
  const bar = page.getByRole('button', { name: /^Estimate/ });
  expect(await lowOf(bar)).toBe(after);
  await bar.click();
  await expect(page.getByRole('dialog', { name: 'To have it made' })).toContainText('What would lower it');
});

test("a save of the price book keeps a colleague's change @thorough", async ({ page, context, server }) => {
  await makeAdmin(await signUpByApi(context), server.dataDir);
  await page.goto('/admin/price-book');
  await expect(page.getByText('These are starting figures')).toBeVisible();
  const rate = page.getByLabel('Rates: An hour of work');
  await rate.fill('1,200');
  await expect(rate).toHaveAccessibleDescription(/Type dollars/);
  await rate.fill('$30');
  await page.getByLabel('Lace: premium').check();
  await expect(page.getByRole('region', { name: 'Sample estimate' })).toContainText('by the book in force');
  await expectAccessible(page);

  const inForce = async () => (await context.request.get('/api/v1/price-book')).json();
  const data = { revision: 0, book: { ...(await inForce()).book, shippingDays: 4 } };
  await expect(await context.request.post('/api/admin/price-book', { data })).toBeOK();

  await button(page, 'Save').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('Time: Shipping, from 10 days to 4 days');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The price book is saved')).toBeVisible();
  expect(await inForce()).toMatchObject({
    revision: 2,
    book: { hourlyCents: 3000, shippingDays: 4, fabrics: { lace: { isPremium: true } } },
  });
});
