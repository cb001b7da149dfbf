import { onTestFinished, vi } from 'vitest';
import { startSmtp } from '../doubles/smtp.ts';
import { PASSWORD, startTestServer } from './test-server.ts';

export const BRIDE = { name: 'Bride', email: 'bride@example.com', password: PASSWORD };

export async function startSmtpForTest() {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  return smtp;
}

export async function startServerWithMail(environment = {}) {
  const smtp = await startSmtpForTest();
  return { smtp, server: await startTestServer({ SMTP_URL: smtp.url, ...environment }) };
}

/** A caller that keeps its cookies. */
export function openBrowser(server, headers = {}) {
  const cookies = new Map();
  const browser = {
    async request(path, init = {}) {
      const Cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
      const response = await server.request(path, {
        ...init,
        redirect: 'manual',
        headers: { Cookie, ...headers },
      });
      for (const cookie of response.headers.getSetCookie()) {
        const [, name, value] = /^(.*?)=([^;]*)/.exec(cookie);
        if (value) cookies.set(name, value);
        else cookies.delete(name);
      }
      return response;
    },
    post: (action, json = {}) => browser.request(`/api/auth/${action}`, { json }),
    user: async () => (await (await browser.request('/api/auth/get-session')).json())?.user,
    /** A request under the account that is signed in. */
    own: async (method, path, json?) =>
      browser.request(`/api/v1/accounts/${(await browser.user()).id}${path}`, { method, json }),
    details: async () => (await browser.own('GET', '/sign-in')).json(),
  };
  return browser;
}

export async function signUpConfirmed({ server, smtp }, form = BRIDE) {
  const browser = openBrowser(server);
  await browser.post('sign-up/email', form);
  await browser.post('confirm-code', { email: form.email, code: (await smtp.next(form.email)).code });
  return browser;
}

export const tokenOf = (link) => new URL(link).searchParams.get('token');

export function skipMinutes(minutes) {
  const now = Date.now() + minutes * 60_000;
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true });
  vi.setSystemTime(now);
  onTestFinished(() => void vi.useRealTimers());
}
