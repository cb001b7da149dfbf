import { expect, type Page } from '@playwright/test';
import { button, newAccount, promptBox, submitSignUp } from '../../scripts/try-on/studio-screens.ts';
import { GOWNS } from '../../src/content/gallery-gowns.ts';
import { DESIGN_COUNT_PATH } from '../../src/domain/api/counter.ts';
import { onServer } from './support/device.ts';
import { putOnPlan } from './support/operator.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { skipEngine } from './support/spare-engine.ts';
import { heading, ONLINE_ONLY, test, WORDS } from './support/studio.ts';

const PHONE = { width: 390, height: 844 };

const titled = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const card = (page: Page, name: string) => page.getByRole('listitem').filter({ has: titled(page, name) });
const names = (page: Page) => page.getByRole('main').getByRole('heading', { level: 3 });
const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });

async function openHome(page: Page) {
  await page.goto('/');
  await expect(page.locator('html[data-ready]')).toBeAttached();
}

async function chooseFigure(page: Page) {
  await button(page, 'Design on a figure').click();
  await button(page, 'Continue with this figure').click();
}

test.use(ONLINE_ONLY);
test.beforeEach(({ context }) => skipEngine(context));

test('a visitor reads the home page, and a spotlight follows her through sign-up into the studio', async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openHome(page);
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'From a sentence to a gown',
    'Five steps to the mirror',
    'Before the silk is cut, there is a first fitting',
    'In their words',
    'Made for one woman',
    'As we agreed, or we put it right',
    'Product Spotlights',
    'A plan for every fitting',
    'What kind of bride are you?',
    'Take the studio with you',
  ]);
  expect(fetched.filter((url) => /\.mp4|-back-\d+\.webp/.test(url) && !url.includes('model-back'))).toEqual(
    [],
  );

  await link(page, 'See how it works').first().click();
  const film = page.locator('video');
  await expect(film).toBeInViewport();
  await button(page, 'Turn around').click();
  await expect(button(page, 'Turn around')).toHaveAttribute('aria-current', 'true');
  await expect(film).toHaveJSProperty('videoWidth', 640);
  await film.evaluate((video: HTMLVideoElement) => video.pause());

  await button(page, 'Previous testimonial').click();
  await expect(button(page, 'Testimonial 6 of 6')).toHaveAttribute('aria-current', 'true');
  await expect(
    page.getByRole('figure').filter({ has: page.getByRole('img', { name: '5 out of 5 stars' }) }),
  ).toContainText('Sample');

  await expect(link(page, 'Start 7-Day Free Trial of Pro')).toHaveAttribute(
    'href',
    /^\/auth\?upgrade=basic_9_90/,
  );
  await page.getByRole('tab', { name: 'Wedding Dresses' }).press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Evening Dresses' }).getByRole('listitem')).toHaveCount(8);
  const gala = card(page, 'Gala Night');
  await gala.hover();
  await expect.poll(() => fetched.join()).toContain('gala-night-back');
  await button(page, 'Next view of Gala Night').click();
  await expect(gala.getByRole('img')).toHaveAccessibleName(/Back view/);
  await button(page, 'Gala Night, model view').click();
  await expect(gala.getByRole('img')).toHaveAccessibleName(/on a figure/);

  await button(page, 'Try On Gala Night').click();
  await expect(page).toHaveURL(/\/auth\?/);
  await submitSignUp(page, newAccount());
  await expect(page.getByText(/^Trying on: .*emerald/i)).toBeVisible();
  await chooseFigure(page);
  await expect(heading(page)).toHaveText('Try It On');
  await expect
    .poll(async () => (await onServer(context, 'drafts')).map(({ sharedGown }) => sharedGown))
    .toEqual([GOWNS['gala-night']]);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('one spotlight is turned at a time, and the quiz hands its words to the studio @thorough', async ({
    page,
  }) => {
    await openHome(page);
    await button(page, 'Next view of Classic Elegance').tap();
    await expect(card(page, 'Classic Elegance').getByRole('img')).toHaveAccessibleName(/Back view/);
    await button(page, 'Next view of Modern Romance').tap();
    await expect(card(page, 'Classic Elegance').getByRole('img')).toHaveAccessibleName(/Front view/);
    await expect(button(page, 'Try On Royal Splendor').locator('..')).toHaveCSS('opacity', '1');

    const quiz = page.locator('#quiz');
    const answer = async (...labels: string[]) => {
      for (const name of labels) await quiz.getByRole('button', { name }).tap();
    };
    await answer('Timeless and grand', 'Ball gown', 'Lustrous satin', 'A long veil', 'A beach');
    await expect(titled(page, "You're a Classic Bride!")).toBeFocused();
    await answer('Start Over');
    await expect(quiz.getByRole('button', { pressed: true })).toHaveCount(0);
    await answer('Soft and dreamy', 'Ball gown');
    await expect(quiz.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '2');
    await answer(
      'Previous',
      'A-line',
      'Clouds of tulle',
      'Scattered flowers',
      'A garden',
      'See My Dream Dress →',
    );

    await expect(heading(page)).toHaveText("Let's Dress You, Romantic Bride");
    await chooseFigure(page);
    await expect(promptBox(page)).toHaveValue(
      'A romantic A-line wedding dress in blush tulle, with 3D flowers and a sweep train, for a garden wedding',
    );
  });
});

test('signed in, she sees the true count and her plan, and tries on from the filtered gallery @thorough', async ({
  page,
  context,
}) => {
  await putOnPlan(await signUpByApi(context), 'basic_9_90');
  await seedDesigns(context, [{ words: WORDS }]);
  await page.addInitScript(() => localStorage.setItem('preferredCurrency', '"JPY"'));
  const counted = page.waitForResponse((response) => response.url().endsWith(DESIGN_COUNT_PATH));
  await openHome(page);
  const { total } = await (await counted).json();
  expect(total).toBeGreaterThan(0);
  await expect(page.getByText(total.toLocaleString('en'), { exact: true })).toHaveCount(2);
  await expect(card(page, 'Pro')).toContainText('Your plan');
  await expect(card(page, 'Premium')).toContainText(/¥[\d,]+ a month/);

  await link(page, 'See the whole gallery').click();
  await link(page, 'Cocktail').click();
  await link(page, 'Lace').click();
  await expect(page).toHaveURL('/gallery?type=cocktail&tag=lace');
  await expect(page.getByText('No gown here is both')).toBeVisible();
  await link(page, 'Wedding').click();
  await expect(names(page)).toHaveText([
    'Modern Romance',
    'Bohemian Dream',
    'Royal Splendor',
    'Vintage Charm',
  ]);
  await expect(page.getByRole('main').locator('[aria-current=page]')).toHaveText(['Wedding', 'Lace']);

  await button(page, 'Try On Vintage Charm').press('Enter');
  await expect(heading(page)).toHaveText('Try It On');
  await expect(page.getByText(/lace mermaid/i).first()).toBeVisible();
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('the first screen is painted, and the gallery filters and ignores what it does not know', async ({
    page,
  }) => {
    await page.goto('/');
    await expect(heading(page)).toBeInViewport();
    await expect(link(page, 'Start Designing')).toBeInViewport();
    await page.goto('/gallery?type=Evening&tag=%3Cb%3E');
    await expect(names(page)).toHaveCount(8);
    await link(page, 'Vintage').click();
    await expect(names(page)).toHaveText(['Art Deco', 'Hollywood Glam']);
  });
});
