import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import Stripe from 'stripe';
import { Account, type Kind, newId } from './account.ts';
import { createApi, type Failure } from './api.ts';
import { completeCheckout, expireCheckout, settleDelayed } from './checkout.ts';
import { hostedPages } from './hosted-pages.ts';
import { dispute, failRefund } from './refund-api.ts';
import { cancelNow, endPeriod, payOverdue } from './subscriptions.ts';
import { Webhooks } from './webhooks.ts';
import { present } from './wire.ts';

export type StripeDouble = Awaited<ReturnType<typeof startStripeDouble>>;

/** One Stripe account on loopback, for the real SDK. It refuses any route or parameter that it does not model. */
export async function startStripeDouble() {
  const secretKey = newId('sk_test');
  const webhooks = new Webhooks();
  const account = new Account(webhooks.emit);
  const api = createApi(account, secretKey);
  const app = new Hono().route('/v1', api.app).route('/', hostedPages(account));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  const { port } = server.address();
  account.url = `http://127.0.0.1:${port}`;

  /** A control resolves to what it changed, once the webhooks that it set off have been answered. */
  async function told(changed: object) {
    await webhooks.settled();
    return present(changed);
  }
  const sessionId = (idOrUrl: string) => idOrUrl.split('/').at(-1);
  const subscription = (id?: string) => account.get('subscription', id ?? account.all('subscription')[0]?.id);

  return {
    url: account.url,
    secretKey,
    webhooks,
    client: new Stripe(secretKey, { host: '127.0.0.1', port, protocol: 'http' }),
    /** Every API call so far, oldest first. */
    calls: api.calls,
    /** Newest first. */
    all: (kind: Kind, where = {}) => present(account.all(kind, where)),
    failNextCall: (failure: Failure = {}) => void api.failures.push(failure),

    pay: (session: string, options = {}) => told(completeCheckout(account, sessionId(session), options)),
    settleDelayed: (session: string, succeeds: boolean) =>
      told(settleDelayed(account, sessionId(session), succeeds)),
    expire: (session: string) => told(expireCheckout(account, sessionId(session))),
    /** Presses a button of the portal without a browser. */
    async pressInPortal(url: string, press: string) {
      const response = await fetch(url, {
        method: 'POST',
        body: new URLSearchParams({ press }),
        redirect: 'manual',
      });
      if (response.status !== 303) throw new Error(`The portal has no "${press}".`);
      await webhooks.settled();
    },

    // With no id, these act on the newest subscription.
    warnOfTrialEnd(id?: string) {
      account.emit('customer.subscription.trial_will_end', subscription(id));
      return told(subscription(id));
    },
    /** Ends the trial or the month, with a card that works. A subscription that she cancelled ends here. */
    endPeriod: (id?: string) => told(endPeriod(account, subscription(id), true)),
    /** Ends the trial or the month, with a card that is declined. */
    failPayment: (id?: string) => told(endPeriod(account, subscription(id), false)),
    payOverdue: (id?: string) => told(payOverdue(account, subscription(id))),
    cancelNow: (id?: string) => told(cancelNow(account, subscription(id))),

    failRefund: (id: string) => told(failRefund(account, id)),
    dispute: (paymentIntent: string) => told(dispute(account, paymentIntent)),

    async stop() {
      await webhooks.settled();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
