import { expect, onTestFinished } from 'vitest';
import { setUpStripe } from '../../server/modules/billing/stripe/set-up.ts';
import { STRIPE_WEBHOOK_PATH } from '../../src/domain/api/billing.ts';
import { newId } from '../../src/domain/id.ts';
import { DEFAULT_SITE_SETTINGS } from '../../src/domain/site-settings.ts';
import { startStripeDouble } from '../doubles/stripe/stripe-double.ts';
import { signUpAdmin } from './staff.ts';
import { startTestServer } from './test-server.ts';

export const PRO = 'basic_9_90';
export const PREMIUM = 'premium_19_90';

export const stripeSettings = ({ secretKey, webhooks, url }) => ({
  STRIPE_SECRET_KEY: secretKey,
  STRIPE_WEBHOOK_SECRET: webhooks.secret,
  STRIPE_API_URL: url,
});

/** A server with a bride and an admin. Payment is by hand unless `environment` has Stripe's keys. */
export async function openShop(environment = {}) {
  const server = await startTestServer(environment);
  const [account, admin] = await Promise.all([server.signUp(), signUpAdmin(server)]);
  const bride = asCustomer(account);
  const staff = {
    post: (path, json = {}) => admin.request(`/api/admin${path}`, { json }),
    read: async (path) => (await admin.request(`/api/admin${path}`)).json(),
    grant: (cents, id = newId()) => staff.post(`/users/${bride.id}/credits`, { id, cents, note: 'Thanks' }),
    refund: (payment, amount, id = newId()) =>
      staff.post(`/payments/${payment.id}/refund`, { id, amount, reason: 'Goodwill' }),
  };
  return { server, bride, staff };
}

export async function openStripeShop() {
  const stripe = await startStripeDouble();
  onTestFinished(() => stripe.stop());
  await setUpStripe(stripe.client, DEFAULT_SITE_SETTINGS);
  const shop = await openShop({ ...stripeSettings(stripe), LOG_LEVEL: 'silent' });
  stripe.webhooks.sendTo((init) => shop.server.request(STRIPE_WEBHOOK_PATH, init));
  const subscribe = async (plan = PRO, terms = {}) =>
    stripe.pay((await shop.bride.checkOut(plan, terms)).url);
  return { ...shop, stripe, subscribe };
}

export function asCustomer(account) {
  const records = async (kind) =>
    (await account.pull('records')).documents.filter((each) => each.kind === kind).map(({ data }) => data);
  const ask = (action, json = {}) => account.request(`${account.root}/billing/${action}`, { json });
  return {
    ...account,
    ask,
    async checkOut(planType, terms = {}) {
      const answer = await (await ask('checkout', { planType, ...terms })).json();
      expect(answer).not.toHaveProperty('error');
      return answer;
    },
    subscription: async () => (await records('subscription'))[0],
    statement: async () => (await records('statement'))[0],
    /** Newest first. */
    payments: async () => (await records('statement'))[0]?.payments ?? [],
    credit: async () => (await records('statement'))[0]?.creditCents,
    notices: async () => (await records('notice')).map(({ kind }) => kind),
  };
}
