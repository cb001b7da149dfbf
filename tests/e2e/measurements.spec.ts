import { expect, type Page } from '@playwright/test';
import { button, choosePhoto, consent } from '../../scripts/try-on/studio-screens.ts';
import { indicator, onServer } from './support/device.ts';
import { putOnPlan } from './support/operator.ts';
import { signUpByApi } from './support/seed.ts';
import { drawSmall, skipEngine } from './support/spare-engine.ts';
import { expectAccessible, ONLINE_ONLY, photos, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

test('she is asked about slips, loses nothing to a reload, and confirms offline', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  const { name } = await signUpByApi(context);
  await page.goto('/dashboard/measurements');
  await expect(page.getByRole('link', { name: 'See the plans' })).toBeVisible();
  await page.getByRole('radio', { name: 'cm' }).check();
  const typed = {
    'Measured by': 'my sister',
    Height: `5'6"`,
    Bust: '34½',
    Waist: '68,5',
    'Heel height': '15',
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);

  await button(page, 'Confirm measurements').click();
  await expect(field(page, 'Bust')).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(field(page, 'Waist')).toHaveValue('68,5');
  await button(page, 'Use 34½ in').click();
  await button(page, "Yes, it's right").click();
  await page.getByRole('radio', { name: 'inches' }).check();
  await expect(field(page, 'Waist')).toHaveValue('27 in');

  await context.setOffline(true);
  await button(page, 'Confirm measurements').click();
  await expect(page.getByRole('region', { name: 'History' })).toContainText(
    `Measured by my sister. Confirmed by ${name}.`,
  );
  await context.setOffline(false);
  await expect
    .poll(() => onServer(context, 'library'))
    .toMatchObject([{ values: { height: 167.6, bust: 87.6, waist: 68.5, heelHeight: 15 } }]);
});

test('on a paid plan her photo gives an estimate unasked, which yields to the tape @thorough', async ({
  page,
  context,
}) => {
  await drawSmall(context);
  await putOnPlan(await signUpByApi(context), 'basic_9_90');
  await page.goto('/design');
  await expect(indicator(page)).toHaveAccessibleName(/Synced/);
  await choosePhoto(page, await photos.bride());
  await expect(consent(page)).toBeVisible({ timeout: 90_000 });
  await expect
    .poll(() => onServer(context, 'library'))
    .toMatchObject([{ outline: { waist: expect.any(Number) } }]);

  await page.goto('/dashboard/measurements');
  const estimate = page.getByRole('region', { name: 'No tape to hand?' });
  await expect(estimate).toContainText(/Low confidence.*Bust\d+–\d+ cm/);
  await expect(field(page, 'Bust')).toHaveValue('');
  await field(page, 'Bust').fill('92 cm');
  await field(page, 'Weight').fill('64 kg');
  await button(page, 'Confirm measurements').click();
  await expect(estimate).toContainText('From your photo and weight.');
  await expect(estimate.getByRole('term')).toHaveText(['Waist', 'Hip', 'Hollow to floor']);
});
