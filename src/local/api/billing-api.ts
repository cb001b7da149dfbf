import {
  type BillingOutcome,
  billingOutcomeSchema,
  type Checkout,
  PAYMENT_TERMS_PATH,
  paymentTermsSchema,
} from '../../domain/api/billing.ts';
import type { Provider } from '../../domain/documents/statement.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

// Money is never queued: each of these is answered now, or fails.

export async function requestProvider(): Promise<Provider> {
  return (await read(await send(sameOrigin, PAYMENT_TERMS_PATH), paymentTermsSchema)).provider;
}

export function startCheckout(
  accountId: string,
  checkout: Omit<Checkout, 'successUrl' | 'cancelUrl'>,
): Promise<BillingOutcome> {
  return ask(accountId, 'checkout', checkout);
}

export function openPortal(accountId: string): Promise<BillingOutcome> {
  return ask(accountId, 'portal');
}

export function applyCreditsToRenewal(accountId: string): Promise<BillingOutcome> {
  return ask(accountId, 'apply-credits');
}

export function withdrawRequest(accountId: string): Promise<BillingOutcome> {
  return ask(accountId, 'withdraw');
}

async function ask(accountId: string, action: string, body: object = {}): Promise<BillingOutcome> {
  const path = `/api/v1/accounts/${encodeURIComponent(accountId)}/billing/${action}`;
  return read(await send(sameOrigin, path, postJson(body)), billingOutcomeSchema);
}
