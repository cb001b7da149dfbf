import { expect } from '@playwright/test';
import {
  button,
  newAccount,
  promptBox,
  readPicture,
  submitSignUp,
  viewPicture,
} from '../../scripts/try-on/studio-screens.ts';
import { drawSmallFigures, skipEngine } from './support/spare-engine.ts';
import { expectAccessible, ONLINE_ONLY, reachPromptOnFigure, test } from './support/studio.ts';

const DRAWING = { timeout: 150_000 };
const ANSWERS = ['Classic', 'Column', 'Square', 'Bare', 'Crepe', 'Blush', 'Sweep', 'None at all'];

test.use(ONLINE_ONLY);

test('she takes the quiz, then changes the gown by a control and by words @thorough', async ({
  page,
  context,
}) => {
  await drawSmallFigures(context);
  const understood = page.getByRole('region', { name: 'What we understood' });
  const room = page.getByRole('dialog');
  await page.setViewportSize({ width: 390, height: 844 });
  await reachPromptOnFigure(page);

  await test.step('a change of method clears her words, and she can undo that', async () => {
    await promptBox(page).fill('red lace');
    await button(page, 'Upload Inspirational Photo').click();
    await expect(promptBox(page)).toHaveValue('');
    await button(page, 'Undo').click();
    await expect(page.getByLabel('Your wedding dress')).toHaveValue('red lace');
  });

  await test.step('the quiz needs each answer, and draws them all', async () => {
    await button(page, 'Take a Quiz').click();
    await expectAccessible(page);
    for (const answer of ANSWERS) {
      const onward = button(page, answer === ANSWERS.at(-1) ? 'Generate my gown' : 'Next');
      await expect(onward).toBeDisabled();
      await page.getByRole('radio', { name: answer, exact: true }).check();
      await onward.click();
    }
    await submitSignUp(page, newAccount());
    await expect(page).toHaveURL(/design=/, DRAWING);
    for (const text of ['Column', 'Square neckline', 'Crepe', 'Blush', 'Sweep train'])
      await expect(understood).toContainText(text);
    await expect(page.getByRole('region', { name: 'What we chose for you' })).toContainText('Floor-length');
  });
  const first = await readPicture(viewPicture(page, 'front'));

  await test.step('a chip opens its control beneath the gown, and a clash is explained', async () => {
    await button(page, 'Floor-length').click();
    await room.getByRole('radio', { name: 'Floor', exact: true }).press('ArrowLeft');
    await expect(room.getByRole('radio', { name: 'Ankle' })).toBeChecked();
    await expect(room).toContainText('No train. A train needs a hem that reaches the floor.');
    await expect(viewPicture(page, 'front')).toBeInViewport({ ratio: 0.99 });
    await expect(room.getByText('Saved', { exact: true })).toBeVisible(DRAWING);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(understood).toContainText('Ankle-length');
    expect((await readPicture(viewPicture(page, 'front'))).equals(first)).toBe(false);
  });

  await test.step('words that change nothing say so, and words that do are kept', async () => {
    await button(page, 'Edit Dress').click();
    const box = page.getByRole('textbox', { name: 'Change it in words' });
    await box.fill('more zorblax');
    await box.press('Enter');
    await expect(page.getByText("Nothing changed. We couldn't use “zorblax”.")).toBeVisible();
    await expect(page.getByText('Updating')).toHaveCount(0);

    await box.fill('make it navy');
    await box.press('Enter');
    await expect(room.getByText('Colour: blush → navy')).toBeVisible();
    await expect(room.getByText('Saved', { exact: true })).toBeVisible(DRAWING);
    await page.reload();
    await expect(viewPicture(page, 'back')).toHaveAccessibleName(/ankle-length navy crepe column/);
  });
});

test('a file dialog that never opens gives way to a plain field, and a cancelled one is noted @thorough', async ({
  page,
  context,
}) => {
  await skipEngine(context);
  await page.goto('/design');
  // Intercepting the dialog keeps it from opening, as some apps' web views do.
  page.on('filechooser', () => undefined);
  const field = page.getByLabel('Nothing opened? Choose your photo here');
  await button(page, 'Add a full-length photo').click();
  await expect(field).toBeVisible();

  await field.dispatchEvent('cancel');
  await expect(button(page, 'No photo chosen')).toBeVisible();
  await expect(button(page, 'Add a full-length photo')).toBeVisible();
  await expect(field).toBeHidden();
});
