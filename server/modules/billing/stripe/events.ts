import type Stripe from 'stripe';
import type { Database } from '../../../platform/database/tables.ts';
import { notify } from '../../notices/notify.ts';
import type { PaymentContext, Update } from '../../payments/context.ts';
import { writeStatement } from '../../payments/statement.ts';
import { fetchRefunds } from '../../payments/stripe/refunds.ts';
import { fetchSession } from '../../payments/stripe/sessions.ts';
import { alertOfDispute } from '../../payments/tell-staff.ts';
import { readSubscription } from '../../plans/subscriptions.ts';
import { planEnding } from '../notices.ts';
import { fetchInvoice } from './invoices.ts';
import { fetchSubscription } from './subscription.ts';

/** An event says only where to look. `objectId` is the payment intent's for refunds and disputes. */
export interface Cue {
  accountId: string;
  objectId: string;
}

type Handler = (context: PaymentContext, cue: Cue) => Promise<Update>;

const subscription: Handler = (context, { accountId }) => fetchSubscription(context, accountId);
const refunds: Handler = (context, { objectId }) => fetchRefunds(context, objectId);

const session: Handler = async (context, cue) => {
  const payment = context.database.selectFrom('payment').select('id').where('stripeId', '=', cue.objectId);
  return (await payment.executeTakeFirst())
    ? fetchSession(context, cue.objectId)
    : subscription(context, cue);
};

const invoice: Handler = async (context, cue) =>
  inOrder(await subscription(context, cue), await fetchInvoice(context, cue.accountId, cue.objectId));

const trialEnding: Handler = async (context, cue) =>
  inOrder(await subscription(context, cue), (transaction) => warnOfCharge(transaction, cue.accountId));

const dispute: Handler = async (_context, cue) => (transaction) => noteDispute(transaction, cue);

/** The events that the endpoint needs. Any other is answered and ignored. */
export const HANDLERS: Partial<Record<Stripe.Event.Type, Handler>> = {
  'checkout.session.completed': session,
  'checkout.session.async_payment_succeeded': session,
  'checkout.session.async_payment_failed': session,
  'checkout.session.expired': session,
  'customer.subscription.created': subscription,
  'customer.subscription.updated': subscription,
  'customer.subscription.deleted': subscription,
  'customer.subscription.paused': subscription,
  'customer.subscription.resumed': subscription,
  'customer.subscription.trial_will_end': trialEnding,
  'invoice.paid': invoice,
  'invoice.payment_failed': invoice,
  'invoice.payment_action_required': invoice,
  'invoice.voided': invoice,
  'charge.refunded': refunds,
  'refund.updated': refunds,
  'refund.failed': refunds,
  'charge.dispute.created': dispute,
};

function inOrder(...updates: Update[]): Update {
  return async (transaction) => {
    for (const update of updates) await update(transaction);
  };
}

async function warnOfCharge(transaction: Database, accountId: string): Promise<void> {
  const current = await readSubscription(transaction, accountId);
  if (current?.status === 'trialing' && current.trialEnd && !current.isEnding)
    await notify(transaction, accountId, planEnding(current, current.trialEnd));
}

async function noteDispute(transaction: Database, { accountId, objectId }: Cue): Promise<void> {
  const disputed = await transaction
    .updateTable('payment')
    .set({ note: 'Disputed with the bank.' })
    .where('stripeIntentId', '=', objectId)
    .returningAll()
    .execute();
  for (const payment of disputed) await alertOfDispute(transaction, payment);
  await writeStatement(transaction, accountId);
}
