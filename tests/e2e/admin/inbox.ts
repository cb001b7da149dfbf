import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { button } from '../../../scripts/try-on/studio-screens.ts';
import { newId } from '../../../src/domain/id.ts';
import { expectAccessible } from '../support/studio.ts';
import type { Desk } from './desk.ts';

/** Today leads to an inquiry, which staff answer. They invite from the waitlist, and export it. */
export async function inboxSteps({ page, request, open, act }: Desk) {
  const sender = { name: 'Sample visitor', email: 'visitor@example.com', organisation: '' };
  const data = { id: newId(), kind: 'contact', topic: 'gown', message: 'Do you sew capes?', ...sender };
  await expect(await request.post('/api/v1/inquiries', { data })).toBeOK();
  for (const email of ['first@example.com', 'second@example.com'])
    await expect(await request.post('/api/v1/waitlist', { data: { email } })).toBeOK();

  await open('Waitlist');
  await act('Invite the next', { 'How many': '1' });
  await page.getByRole('radio', { name: 'Invited' }).click();
  await expect(page.getByRole('rowheader')).toHaveText(['first@example.com']);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect((await text(await download.createReadStream())).match(/\w+@example.com/g)).toEqual([
    'first@example.com',
  ]);

  await open('Today');
  const queue = page.getByRole('link', { name: /^[1-9] New inquiries/ });
  await expect(queue).toBeVisible();
  await expectAccessible(page);
  await queue.click();
  await button(page, sender.name).click();
  await act('Answer', { 'Your answer': 'We do, in silk & tulle.' });
  await expect(page.getByText('Not sent from here')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open in my mail program' })).toHaveAttribute(
    'href',
    /^mailto:visitor@example.com\?.*silk%20%26%20tulle/,
  );
  await expectAccessible(page);
}

export async function supportSteps({ page, bride, open }: Desk) {
  await bride.send('put', `/commands/${newId()}`, {
    type: 'send-message',
    threadId: `thread-${newId()}`,
    messageId: `message-${newId()}`,
    message: 'Can the train be shorter?',
    pictures: [],
    opening: { topic: 'design', subject: 'My train', clientId: null },
  });
  await open('Support');
  await button(page, 'My train').click();
  const panel = page.getByRole('dialog');
  await panel.getByRole('textbox').fill('It can.');
  await panel.getByRole('button', { name: /^Send/ }).click();
  await expect
    .poll(async () => JSON.stringify(await bride.send('get', '/sync/records')))
    .toContain('It can.');
}
