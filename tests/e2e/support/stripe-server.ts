import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '../../../scripts/lib/paths.ts';
import { startScratchServer } from '../../../scripts/lib/scratch-server.ts';
import { serverCommand } from '../../../scripts/lib/server-command.ts';
import { STRIPE_WEBHOOK_PATH } from '../../../src/domain/api/billing.ts';
import { startStripeDouble } from '../../doubles/stripe/stripe-double.ts';
import { test as base } from './studio.ts';

/** A server that takes cards through the Stripe double, set up as its operator would. */
async function startStripeServer() {
  const stripe = await startStripeDouble();
  const settings = {
    STRIPE_SECRET_KEY: stripe.secretKey,
    STRIPE_WEBHOOK_SECRET: stripe.webhooks.secret,
    STRIPE_API_URL: stripe.url,
  };
  const server = await startScratchServer(settings);
  const env = { ...process.env, ...settings, DATA_DIR: server.dataDir };
  await promisify(execFile)(process.execPath, await serverCommand('stripe-setup'), {
    cwd: ROOT,
    env,
  });
  stripe.webhooks.sendTo(server.url + STRIPE_WEBHOOK_PATH);
  return { stripe, server };
}

export const testWithStripe = base.extend<{ shop: Awaited<ReturnType<typeof startStripeServer>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  shop: async ({}, use) => {
    const shop = await startStripeServer();
    await use(shop);
    await shop.stripe.stop();
    await shop.server.stop();
  },
  baseURL: ({ shop }, use) => use(shop.server.url),
  doubles: ({ shop }, use) => use([shop.stripe.url]),
});
