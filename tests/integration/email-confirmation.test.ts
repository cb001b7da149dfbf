import { expect, test } from 'vitest';
import {
  BRIDE,
  openBrowser,
  skipMinutes,
  startServerWithMail,
  startSmtpForTest,
  tokenOf,
} from '../support/sign-in.ts';
import { failure, PASSWORD, startTestServer } from '../support/test-server.ts';

const { email } = BRIDE;

async function beginSignUp(form = BRIDE) {
  const { server, smtp } = await startServerWithMail();
  const waiting = openBrowser(server);
  const answer = await waiting.post('sign-up/email', form);
  const mail = await smtp.next(email);
  return { server, smtp, waiting, answer, mail, token: tokenOf(mail.link) };
}

test('there is no session until the link is opened, and it works once', async () => {
  const { server, waiting, answer, mail, token } = await beginSignUp({ ...BRIDE, role: 'admin' });
  expect([answer.status, await answer.json()]).toEqual([202, { awaitingConfirmation: true, email }]);
  expect(mail.link).toBe(`${server.url}/confirm-email?token=${token}`);
  expect(await waiting.user()).toBeUndefined();

  const twice = await Promise.all([1, 2].map(() => waiting.post('confirm-link', { token })));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 410]);
  expect(await waiting.user()).toMatchObject({ name: 'Bride', email, role: 'customer' });
  expect(await waiting.details()).toMatchObject({ emailConfirmed: true, hasPassword: true });
  expect((await openBrowser(server).post('sign-in/email', BRIDE)).status).toBe(200);
  expect(await failure(waiting.post('sign-up/email', BRIDE))).toBe('409 email-taken');
});

test('in another browser the link needs her password, and then signs in the one that waits', async () => {
  const { server, waiting, token } = await beginSignUp();
  const other = openBrowser(server);
  expect(await failure(other.post('confirm-link', { token }))).toBe('403 wrong-password');
  expect(await waiting.user()).toBeUndefined();

  await other.post('confirm-link', { token, password: PASSWORD });
  const user = await other.user();
  expect(user).toMatchObject({ email });
  expect(await openBrowser(server).user()).toBeUndefined();
  expect(await waiting.user()).toEqual(user);
  expect(await waiting.user()).toEqual(user);

  await waiting.post('sign-out');
  expect(await waiting.user()).toBeUndefined();
});

test('someone who signs up with her address gains nothing, and does not stop her', async () => {
  const { server, smtp, waiting: stranger, token } = await beginSignUp({ ...BRIDE, password: 'not-hers' });
  const hers = openBrowser(server);
  expect(await failure(hers.post('confirm-link', { token, password: PASSWORD }))).toBe('403 wrong-password');

  await hers.post('sign-up/email', BRIDE);
  const link = { token: tokenOf((await smtp.next(email)).link), password: PASSWORD };
  await openBrowser(server).post('confirm-link', link);
  expect(await stranger.user()).toBeUndefined();
  expect(await hers.user()).toMatchObject({ email });
  const theirs = { email, password: 'not-hers' };
  expect(await failure(stranger.post('sign-in/email', theirs))).toBe('401 wrong-credentials');
});

test('a code takes five guesses, and a resend brings one that works as she types it', async () => {
  const { smtp, waiting, mail, token } = await beginSignUp();
  const wrong = mail.code === '000000' ? '000001' : '000000';
  for (const code of [...Array(5).fill(wrong), mail.code]) {
    expect(await failure(waiting.post('confirm-code', { email, code }))).toBe('400 wrong-code');
  }

  await waiting.post('resend-confirmation', { email });
  const { code } = await smtp.next(email);
  expect(await failure(waiting.post('confirm-link', { token }))).toBe('410 expired-link');
  await waiting.post('confirm-code', {
    email: 'Bride@example.com ',
    code: ` ${code.slice(0, 3)} ${code.slice(3)}\n`,
  });
  expect(await waiting.user()).toMatchObject({ email });
});

test('the code lasts half an hour and the link a day', async () => {
  const { server, waiting, mail, token } = await beginSignUp();
  skipMinutes(31);
  expect(await failure(waiting.post('confirm-code', { email, code: mail.code }))).toBe('400 wrong-code');
  expect(await failure(openBrowser(server).post('confirm-link', { token }))).toBe('403 wrong-password');
  skipMinutes(24 * 60);
  expect(await failure(waiting.post('confirm-link', { token }))).toBe('410 expired-link');
});

test('signing in too soon says why, and lets that browser type the code', async () => {
  const { server, mail } = await beginSignUp();
  const other = openBrowser(server);
  const typed = { email, code: mail.code };
  expect(await failure(other.post('sign-in/email', { email, password: 'organza' }))).toBe(
    '401 wrong-credentials',
  );
  expect(await failure(other.post('confirm-code', typed))).toBe('403 wrong-password');
  expect(await failure(other.post('sign-in/email', BRIDE))).toBe('403 email-unconfirmed');
  expect((await other.post('confirm-code', typed)).status).toBe(200);
});

test('an address is sent five letters an hour, whether or not anyone is waiting', async () => {
  const { server } = await startServerWithMail();
  const browser = openBrowser(server);
  for (const action of ['resend-confirmation', 'request-password-reset']) {
    for (let sent = 0; sent < 5; sent++) expect((await browser.post(action, { email })).status).toBe(204);
    expect(await failure(browser.post(action, { email }))).toBe('429 too-many-requests');
  }
});

test('an account from before mail was set still signs in', async () => {
  const server = await startTestServer();
  const browser = openBrowser(server);
  const options = async () => (await server.request('/api/auth/options')).json();
  const bride = await server.signUp();
  expect(await options()).toEqual({ providers: [], mail: false });
  expect(await failure(browser.post('request-password-reset', { email }))).toBe('409 not-set-up');
  expect(await failure(browser.post('sign-in/social', { provider: 'google' }))).toBe('409 not-set-up');

  const smtp = await startSmtpForTest();
  server.settings.SMTP_URL = smtp.url;
  await server.restart();
  expect(await options()).toMatchObject({ mail: true });
  await browser.post('sign-in/email', { email: bride.email, password: PASSWORD });
  expect(await browser.details()).toMatchObject({ email: bride.email, emailConfirmed: false });
});
