import { expect } from '@playwright/test';
import { button } from '../../../scripts/try-on/studio-screens.ts';
import { hashPin, isRightPin } from '../../../src/domain/boutique/hash-pin.ts';
import { expectAccessible } from '../support/studio.ts';
import type { Desk } from './desk.ts';

export async function boutiqueSteps(desk: Desk) {
  const { page } = desk;
  const shop = await desk.signUp('Sample shopkeeper');
  await shop.send('put', '/shop', { name: 'Lark', whereabouts: 'lark.example.com', message: 'Two rooms.' });
  await desk.open('Boutiques');
  await button(page, 'lark.example.com').click();
  await desk.act('Approve', { videos: ' 1,200' });
  await expect(page.getByText('0 this month, of 1,200')).toBeVisible();

  await shop.send('put', '/commands/pin', {
    type: 'set-shop-pin',
    pin: await hashPin('1234'),
    replaces: null,
  });
  await desk.act('Change allowance', { Quotes: 'no' });
  await desk.act('Reset PIN');
  const [pin] = /\d{6}/.exec(await page.getByText('The new PIN is').textContent());
  const { documents } = await shop.send('get', '/sync/records');
  const record = (id) => documents.find((each) => each.id === id).data;
  expect(await isRightPin(pin, record('shop').pin)).toBe(true);
  expect(record('subscription').shopAllowance).toMatchObject({
    hasQuotes: false,
    limits: { video: 1200, render: -1 },
  });
  await expectAccessible(page);

  await desk.act('Sign out');
  await expect(page.getByText('None is signed in.')).toBeVisible();
}
