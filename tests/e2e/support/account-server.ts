import { createHash } from 'node:crypto';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { type ScratchServer, startScratchServer } from '../../../scripts/lib/scratch-server.ts';
import { button, newAccount } from '../../../scripts/try-on/studio-screens.ts';
import { rulesOf } from '../../../src/domain/documents/kinds.ts';
import { createDocument } from '../../../src/domain/documents/synced-document.ts';
import { startOAuthDouble } from '../../doubles/oauth.ts';
import { type Smtp, startSmtp } from '../../doubles/smtp.ts';
import { skipEngine } from './spare-engine.ts';
import { test as base } from './studio.ts';

type Outside = { smtp: Smtp; oauth: Awaited<ReturnType<typeof startOAuthDouble>>; server: ScratchServer };

/** Runs against a server that sends mail and offers Google and Facebook. */
export const test = base.extend<{ otherDevice: Page }, Outside>({
  smtp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const smtp = await startSmtp();
      await use(smtp);
      await smtp.stop();
    },
    { scope: 'worker' },
  ],
  oauth: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const oauth = await startOAuthDouble();
      await use(oauth);
      await oauth.stop();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ smtp, oauth }, use) => {
      const mail = { SMTP_URL: smtp.url, MAIL_FROM: 'studio@example.com' };
      const server = await startScratchServer({ ...mail, ...oauth.environment });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    await skipEngine(context);
    await use(context);
  },
  otherDevice: async ({ browser }, use) => {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    await use(await context.newPage());
    await context.close();
  },
});

/** Leaves the session's cookie in the browser. */
export async function signUpConfirmed({ request }: BrowserContext, smtp: Smtp) {
  const account = newAccount();
  await expect(await request.post('/api/auth/sign-up/email', { data: account })).toBeOK();
  const { code } = await smtp.next(account.email);
  await expect(await request.post('/api/auth/confirm-code', { data: { ...account, code } })).toBeOK();
  return account;
}

export async function typeCode(page: Page, code: string) {
  await page.getByRole('textbox', { name: '6-digit code' }).fill(code);
  await button(page, 'Confirm Code').click();
}

/** Whose session the browser holds, by the server's word. */
export async function whoIs({ request }: BrowserContext) {
  return (await (await request.get('/api/auth/get-session')).json())?.user;
}

/** Gives the signed-in account a photo, and returns its picture's hash. */
export async function seedPhoto(context: BrowserContext) {
  const root = `/api/v1/accounts/${(await whoIs(context)).id}`;
  const size = { width: 400, height: 600 };
  const data = await sharp({ create: { ...size, channels: 3, background: '#c9a58d' } })
    .webp()
    .toBuffer();
  const hash = createHash('sha256').update(data).digest('hex');
  const headers = { 'Content-Type': 'image/webp' };
  await expect(await context.request.put(`${root}/pictures/${hash}`, { data, headers })).toBeOK();
  const document = createDocument('photo', null, { master: { hash, ...size }, preview: { hash, ...size } });
  const changes = [{ base: null, document }];
  const pushed = await context.request.post(`${root}/sync/${rulesOf('photo').collection}`, {
    data: { changes },
  });
  expect(await pushed.json()).toEqual({ conflicts: [], refused: [] });
  return hash;
}
