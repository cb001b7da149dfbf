import type Stripe from 'stripe';
import type { BillingOutcome } from '../../../../src/domain/api/billing.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { PaymentContext } from '../../payments/context.ts';
import { requireStripe } from '../../payments/stripe/client.ts';
import { findCustomer } from '../../payments/stripe/customers.ts';
import { findPortal, notOnSale } from './catalogue.ts';

/** With `flow`, the portal opens at that one task. */
export async function openPortal(
  context: PaymentContext,
  accountId: string,
  returnUrl: string,
  flow?: Stripe.BillingPortal.SessionCreateParams.FlowData,
): Promise<BillingOutcome> {
  const stripe = requireStripe(context);
  const customer = await findCustomer(context.database, accountId);
  if (!customer) throw new HttpError('wrong-state', 'You have no subscription to manage yet.');
  const { id: configuration } = (await findPortal(stripe)) ?? notOnSale();
  const { url } = await stripe.billingPortal.sessions.create({
    customer,
    configuration,
    return_url: returnUrl,
    flow_data: flow,
  });
  return { outcome: 'redirect', url };
}
