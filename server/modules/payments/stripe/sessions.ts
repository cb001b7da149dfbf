import type Stripe from 'stripe';
import type { PaymentContext, Update } from '../context.ts';
import type { ReturnAddresses, StoredPayment } from '../contract.ts';
import { settlePayment } from '../stored-payments.ts';
import { idOf, requireStripe } from './client.ts';
import { ensureCustomer } from './customers.ts';
import { fetchRefunds } from './refunds.ts';

type Session = Stripe.Checkout.Session;

export async function openSession(
  context: PaymentContext,
  { id, accountId, purpose, reference, description, amount, currency }: StoredPayment,
  { successUrl, cancelUrl }: ReturnAddresses,
): Promise<Session> {
  const price = {
    currency: currency.toLowerCase(),
    unit_amount: amount,
    product_data: { name: description },
  };
  const metadata = { paymentId: id, purpose, reference };
  return requireStripe(context).checkout.sessions.create(
    {
      mode: 'payment',
      customer: await ensureCustomer(context, accountId),
      client_reference_id: accountId,
      line_items: [{ quantity: 1, price_data: price }],
      // She pays, and is refunded, in the currency that we stored.
      adaptive_pricing: { enabled: false },
      metadata,
      payment_intent_data: { description, metadata },
      success_url: successUrl,
      cancel_url: cancelUrl,
    },
    { idempotencyKey: `payment-${id}` },
  );
}

/** The session's page, if she can still pay there. */
export async function resumeSession(context: PaymentContext, sessionId: string): Promise<string | null> {
  const { status, url } = await requireStripe(context).checkout.sessions.retrieve(sessionId);
  return status === 'open' ? url : null;
}

/** Closes a session that is open. Of any other, it gives the update that says what happened first. */
export async function closeSession(context: PaymentContext, sessionId: string): Promise<Update | null> {
  if (!(await resumeSession(context, sessionId))) return fetchSession(context, sessionId);
  await requireStripe(context).checkout.sessions.expire(sessionId);
  return null;
}

export async function fetchSession(context: PaymentContext, sessionId: string): Promise<Update> {
  const sessions = requireStripe(context).checkout.sessions;
  const session = await sessions.retrieve(sessionId, { expand: ['payment_intent'] });
  const status = outcomeOf(session);
  const stripeIntentId = status === 'paid' ? idOf(session.payment_intent) : null;
  // News of a refund that came before this found no payment to apply to.
  const storeRefunds = stripeIntentId && (await fetchRefunds(context, stripeIntentId));
  return async (transaction) => {
    const payment = await transaction
      .selectFrom('payment')
      .select('id')
      .where('stripeId', '=', sessionId)
      .executeTakeFirst();
    if (!payment || !status) return;
    await settlePayment(context, transaction, payment.id, { status, stripeIntentId });
    if (storeRefunds) await storeRefunds(transaction);
  };
}

/** A bank debit completes the session days before it is paid, or fails. */
function outcomeOf({
  status,
  payment_status,
  payment_intent,
}: Session): 'paid' | 'expired' | 'failed' | undefined {
  if (payment_status === 'paid') return 'paid';
  if (status === 'expired') return 'expired';
  const progress = (payment_intent as Stripe.PaymentIntent | null)?.status;
  const hasFailed = progress === 'requires_payment_method' || progress === 'canceled';
  return status === 'complete' && hasFailed ? 'failed' : undefined;
}
