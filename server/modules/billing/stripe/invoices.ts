import type Stripe from 'stripe';
import { type PaymentStatus, PLAN_PURPOSE } from '../../../../src/domain/documents/statement.ts';
import { isCurrency } from '../../../../src/domain/money.ts';
import { PLANS } from '../../../../src/domain/plans.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { notify } from '../../notices/notify.ts';
import type { PaymentContext, Update } from '../../payments/context.ts';
import type { StoredPayment } from '../../payments/contract.ts';
import { writeStatement } from '../../payments/statement.ts';
import { draftPayment } from '../../payments/stored-payments.ts';
import { idOf, requireStripe } from '../../payments/stripe/client.ts';
import { fetchRefunds } from '../../payments/stripe/refunds.ts';
import { paymentFailed } from '../notices.ts';
import { planOf } from './catalogue.ts';

/** Keeps an invoice for a plan as a payment. One that asks for nothing, such as a trial's, is left out. */
export async function fetchInvoice(context: PaymentContext, accountId: string, id: string): Promise<Update> {
  const stripe = requireStripe(context);
  const invoice = await stripe.invoices.retrieve(id);
  const draft = paymentOf(accountId, invoice);
  const stripeIntentId = draft?.status === 'paid' ? await intentOf(stripe, id) : null;
  const storeRefunds = stripeIntentId && (await fetchRefunds(context, stripeIntentId));

  return async (transaction) => {
    if (!draft) return;
    const { status, paidAt, invoiceUrl } = draft;
    const payment = await transaction
      .insertInto('payment')
      .values({ ...draft, stripeIntentId })
      .onConflict((conflict) =>
        conflict.column('stripeId').doUpdateSet({ status, paidAt, invoiceUrl, stripeIntentId }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    await writeStatement(transaction, accountId);
    if (status === 'failed') await notify(transaction, accountId, paymentFailed(payment));
    if (storeRefunds) await storeRefunds(transaction);
  };
}

async function intentOf(stripe: Stripe, invoice: string): Promise<string | null> {
  const { data } = await stripe.invoicePayments.list({ invoice, status: 'paid' });
  return idOf(data[0]?.payment.payment_intent);
}

function paymentOf(accountId: string, invoice: Stripe.Invoice): StoredPayment | undefined {
  const { id, number, subtotal, amount_due: amount, status_transitions, billing_reason } = invoice;
  // A change of plan also has a negative line, for the unused time on the old one.
  const line = invoice.lines.data.findLast((each) => each.amount > 0);
  const plan = planOf(line?.pricing?.price_details?.product);
  const currency = invoice.currency.toUpperCase();
  if (!plan || !number || subtotal <= 0 || !isCurrency(currency)) return undefined;

  const { label } = PLANS[plan];
  const description = billing_reason === 'subscription_update' ? `Change to ${label}` : `${label}, one month`;
  return draftPayment(
    { accountId, purpose: PLAN_PURPOSE, reference: plan, description, money: { amount, currency } },
    {
      number,
      provider: 'stripe',
      status: statusOf(invoice),
      credit: Math.max(0, subtotal - amount),
      invoiceUrl: invoice.hosted_invoice_url ?? null,
      stripeId: id,
      createdAt: timestamp(invoice.created * 1000),
      paidAt: status_transitions.paid_at ? timestamp(status_transitions.paid_at * 1000) : null,
    },
  );
}

function statusOf({ status, attempt_count }: Stripe.Invoice): PaymentStatus {
  if (status === 'paid') return 'paid';
  if (status === 'void') return 'withdrawn';
  return status === 'uncollectible' || attempt_count > 0 ? 'failed' : 'pending';
}
