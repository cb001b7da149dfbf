import { expect } from '@playwright/test';
import { button } from '../../../scripts/try-on/studio-screens.ts';
import { newId } from '../../../src/domain/id.ts';
import { sampleTerms, TAPE } from '../../support/order-samples.ts';
import { expectAccessible } from '../support/studio.ts';
import { waitingBride } from './atelier.ts';
import type { Desk } from './desk.ts';

const MAKER = 'Sample workroom';

/** Staff follow one request from its alert to a maker, keep it in view, and write to its bride. */
export async function workroomSteps(desk: Desk) {
  const { page, open, act } = desk;
  const bride = await waitingBride(desk, 'Sample wearer');
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).click();
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const post = async (path: string, data) =>
    expect(await page.request.post(`/api/admin${path}`, { data })).toBeOK();

  await open('Notifications');
  await expect(row(bride.name)).toContainText('New quote request');
  await expectAccessible(page);
  await row(bride.name).getByRole('button', { name: 'New quote request' }).click();
  await expect(page.getByRole('dialog')).toContainText('An outdoor ceremony.');
  await open('Notifications');
  await choose('All');
  await expect(row(bride.name)).toContainText('Mark unread');

  await post(`/quotes/${bride.quoteId}/steps`, {
    id: newId(),
    step: { type: 'answer', number: 1, terms: sampleTerms() },
  });
  const terms = { answer: 1, promoCode: '' };
  const { total } = await bride.send('post', `/quotes/${bride.quoteId}/price`, terms);
  const { orderId, order } = await bride.send('post', `/quotes/${bride.quoteId}/accept`, { ...terms, total });
  await post(`/orders/${orderId}/payments`, { id: newId(), instalment: 'deposit' });
  for (const step of [
    { type: 'confirm-measurements', tape: TAPE },
    { type: 'approve-tech-pack', revision: 1 },
  ])
    await bride.send('post', `/orders/${orderId}/steps`, { id: newId(), step });

  await open('Manufacturers');
  await act('Add maker', {
    Workroom: MAKER,
    Place: 'Penang',
    Skills: 'Corsetry, beading',
    'Lead time (days)': '40',
    'Gowns at once': '4',
  });
  await expect(row(MAKER)).toContainText('0 of 4 gowns');
  await expectAccessible(page);

  await open('SLA');
  await button(page, 'Set targets').click();
  const targets = page.getByRole('dialog', { name: 'Set targets' });
  await targets.getByRole('group', { name: 'Hours to send a quote' }).getByLabel('Pro').fill('36');
  await targets.getByRole('button', { name: 'Set targets' }).click();
  await expect(page.getByRole('region', { name: 'Quote targets' })).toContainText(/36 hours\s*100%/);
  await choose('All waiting');
  await expect(row(order.number)).toContainText('In time');
  await expectAccessible(page);
  await button(page, order.number).click();

  const panel = page.getByRole('dialog', { name: `Order ${order.number}` });
  await act('Assign maker', { Workroom: `${MAKER} (0 of 4 gowns)` }, panel);
  await expect(panel).toContainText('No mail server is set.');
  await act('Mark as sent', {}, panel);
  await expect(panel).toContainText(`Revision 1 passed by hand to ${MAKER}`);
  await act('Add follow-up', { 'What to do': 'Ask if the lace has come', Due: '2020-01-06' }, panel);

  await open('Production');
  const card = page
    .getByRole('region', { name: 'Ready to cut' })
    .getByRole('listitem')
    .filter({ hasText: order.number });
  await expect(card).toContainText(MAKER);
  await card.getByRole('button', { name: 'Start cutting' }).focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Start cutting' })).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(
    page.getByRole('region', { name: 'Cutting' }).getByRole('button', { name: order.number }),
  ).toBeFocused();

  await open('KIV');
  await expect(row(order.number)).toContainText('Overdue');
  await expectAccessible(page);
  await button(page, 'Ask if the lace has come').click();
  await button(page, 'Mark done').click();
  await expect(page.getByText('Nothing is being kept in view.')).toBeVisible();

  await open('Communications');
  await expect(page.getByText('No mail server is set')).toBeVisible();
  await page.getByLabel('To', { exact: true }).selectOption('Has an order');
  await page.getByLabel('Subject').fill('New silks at {brand}');
  await page.getByLabel('Message', { exact: true }).fill('Dear {name},\n\nCome and see them.');
  await expect(page.getByText(/^\d recipients?\.$/)).toBeVisible();
  await expectAccessible(page);
  await act('Send message');
  await expect(row('New silks')).toBeVisible();
  await expect
    .poll(async () => JSON.stringify(await bride.send('get', '/sync/records')))
    .toContain(`Dear ${bride.name}`);

  await choose('Templates');
  await button(page, 'Reset a password').click();
  await act('Edit wording', { Message: 'Welcome back to {brand}.' });
  await expect(page.getByRole('dialog').getByRole('region', { name: 'Preview' })).toContainText(
    /Welcome back to \w+.*Choose a new password/,
  );

  const hers = await page.context().browser().newPage();
  await hers.goto((await desk.request.get(`/api/v1/accounts/${bride.id}/news`)).url());
  await button(hers, 'Unsubscribe').click();
  await expect(button(hers, 'Subscribe again')).toBeVisible();
  await hers.close();
}
