import { expect, type Page } from '@playwright/test';
import { newId } from '../../src/domain/id.ts';
import { putOnPlan, sentFrom } from './support/operator.ts';
import { signUpByApi } from './support/seed.ts';
import { expectAccessible, heading, ONLINE_ONLY, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const voices = (page: Page) => page.getByRole('region', { name: 'Testimonials' });
const slideOf = (carousel) => carousel.getByRole('group', { name: /^\d of \d$/ });
const newAddress = () => `${newId()}@example.com`;

async function open(page: Page, path: string) {
  await page.goto(path);
  await expect(page.locator('html[data-ready]')).toBeAttached();
}

test('she joins the waitlist, adds details, and is told when her address is already there', async ({
  page,
}) => {
  const email = newAddress();
  const tagged = [];
  await page.exposeFunction('gtag', (...call) => tagged.push(call));
  await open(page, '/waitlist');
  const hero = page.locator('#join');
  const field = hero.getByLabel('Email address');
  const join = button(hero, 'Join the Waitlist');

  await field.press('Enter');
  await expect(hero.getByRole('alert')).toHaveText('Email is required');
  await field.fill('bride@example');
  await expect(hero.getByRole('alert')).toBeEmpty();
  await field.blur();
  await expect(hero.getByRole('alert')).toHaveText('Please enter a valid email address');
  await expect(join).toBeDisabled();
  await expect(join).toHaveAttribute('title', 'Please enter a valid email address');

  await page.route(
    '/api/v1/waitlist',
    async (route) => {
      await expect(button(hero, 'Securing Your Spot...')).toBeDisabled();
      await route.continue();
    },
    { times: 1 },
  );
  await field.fill(email);
  await join.click();
  await expect(page.getByText("Welcome to the waitlist! We'll be in touch soon.")).toBeVisible();
  await expect(page).toHaveURL(/\/waitlist-thank-you\?success=true&t=\d{13}&e=/);
  expect(new URL(page.url()).searchParams.get('e')).toBe(btoa(email));

  await page.reload();
  await expect(page.getByText(email)).toBeVisible();
  await page.getByLabel('Full name').fill('A Bride');
  await page.getByLabel('Wedding date').fill('2020-01-01');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Wedding date')).toHaveAccessibleDescription(
    'Wedding date cannot be before today',
  );
  await expectAccessible(page);
  await page.getByLabel('Wedding date').fill('2099-06-01');
  await page.getByLabel('Preferred style').selectOption('Romantic & Whimsical');
  await button(page, 'Save').click();
  await expect(page.getByText('Preferences saved!')).toBeVisible();
  await expect(page.getByText("Thank You! You're all set!")).toBeFocused();

  await page.goBack();
  await field.fill(` ${email.toUpperCase()} `);
  await join.click();
  await expect(
    page.getByText("This email is already on our waitlist. We'll be in touch soon!"),
  ).toBeVisible();
  await expect(page).toHaveURL('/waitlist');
  expect(await sentFrom(email, 'waitlist')).toMatchObject([
    { fullName: 'A Bride', weddingDate: '2099-06-01', preferredStyle: 'romantic' },
  ]);
  await expect
    .poll(() =>
      tagged.filter(([, name]) => name !== 'page_view').map(([, name, data]) => [name, data.event_category]),
    )
    .toEqual([
      ['waitlist_signup', 'conversion'],
      ['waitlist_preferences_added', 'engagement'],
      ['waitlist_duplicate', 'engagement'],
    ]);
  expect(JSON.stringify(tagged)).not.toMatch(new RegExp(`${btoa(email).slice(0, 16)}|${email}`));
});

test('the carousels keep time until she pauses or signs up, and an offline sign-up is sent later @thorough', async ({
  page,
  context,
}) => {
  const email = newAddress();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.clock.install({ time: 0 });
  await open(page, '/waitlist');
  const pictures = page.getByRole('region', { name: /Designed by You/ });
  const expectSlides = async (picture: number, voice: number) => {
    await expect(slideOf(pictures)).toHaveAccessibleName(`${picture} of 2`);
    await expect(slideOf(voices(page))).toHaveAccessibleName(`${voice} of 7`);
  };

  // Under reduced motion they wait to be asked.
  await expect(button(pictures, 'Play the pictures')).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  await button(pictures, 'Play the pictures').press('Enter');
  await button(voices(page), 'Show testimonial 1').press('Enter');
  await button(pictures, 'Show picture 1').press('Enter');
  await button(voices(page), 'Play the testimonials').press('Enter');
  await page.clock.runFor(4499);
  await expectSlides(1, 1);
  await page.clock.runFor(1);
  await expectSlides(2, 1);
  await page.clock.runFor(500);
  await expectSlides(2, 2);

  await button(pictures, 'Pause the pictures').press('Enter');
  await button(voices(page), 'Show testimonial 1').press('Enter');
  await button(voices(page), 'Previous testimonial').press('Enter');
  await voices(page).getByLabel('Email address').fill(email);
  await page.clock.runFor(20_000);
  await expectSlides(2, 7);
  await page.clock.resume();

  await context.setOffline(true);
  await button(voices(page), 'Join the Waitlist').click();
  await expect(voices(page).getByText('Saved, and waiting to be sent')).toBeVisible();
  await voices(page).getByLabel('Full name').fill('A Bride');
  await button(voices(page), 'Save').click();
  await expect(page.getByText('Your details are saved on this device')).toBeVisible();
  await page.close();

  await context.setOffline(false);
  expect(await sentFrom(email, 'waitlist')).toEqual([]);
  await (await context.newPage()).goto('/about');
  await expect.poll(() => sentFrom(email, 'waitlist')).toMatchObject([{ fullName: 'A Bride' }]);
});

test('a message outlives a reload, a refusal and a lost connection @thorough', async ({ page, context }) => {
  const email = newAddress();
  const message = page.getByLabel('Message');
  const send = button(page, 'Send Message');
  await open(page, '/contact');
  await send.click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect(message).toHaveAccessibleDescription('Please write a message');

  await page.getByLabel('Your name').fill('A Bride');
  await page.getByLabel('Email address').fill(email);
  await message.fill('a'.repeat(4001));
  await send.click();
  await expect(message).toHaveAccessibleDescription('A message can have at most 4,000 characters');
  await expectAccessible(page);
  await page.reload();
  await expect(message).toHaveValue('a'.repeat(4001));

  await message.fill('Could it be ready by June?');
  const error = { code: 'too-many-requests', message: 'Please wait a minute and try again.' };
  await page.route('/api/v1/inquiries', (route) => route.fulfill({ status: 429, json: { error } }), {
    times: 1,
  });
  await send.click();
  await expect(page.getByRole('alert')).toContainText(error.message);
  await send.click();
  await expect(page).toHaveURL('/thank-you');

  await open(page, '/collaborate');
  await page.getByLabel('Your name').fill('A Maker');
  await page.getByLabel('Email address').fill(email);
  await message.fill('<b>We sew</b> silk.');
  await context.setOffline(true);
  await send.click();
  await expect(page.getByText('Saved, and waiting to be sent')).toBeFocused();
  await context.setOffline(false);
  await expect(page.getByText('Your message has been sent')).toBeVisible();
  expect(await sentFrom(email, 'inquiry')).toMatchObject([
    { kind: 'contact', message: 'Could it be ready by June?' },
    { kind: 'collaborate', message: '<b>We sew</b> silk.' },
  ]);
});

test('her profile is not found until she opens it from her account @thorough', async ({ page, context }) => {
  const account = await signUpByApi(context);
  await putOnPlan(account, 'premium_19_90');
  await page.goto('/account');
  await page.getByRole('switch', { name: 'Show my public profile' }).click();
  await page.getByRole('link', { name: 'See my profile' }).click();
  await expect(heading(page)).toHaveText(/^Gowns by /);
  const address = page.url();
  expect((await context.request.get(address)).status()).toBe(200);

  await page.goBack();
  await page.getByRole('switch', { name: 'Show my public profile' }).click();
  await expect(page.getByRole('link', { name: 'See my profile' })).toBeHidden();
  expect((await page.goto(address))?.status()).toBe(404);
  await expect(heading(page)).toHaveText('There is no profile here');
});
