import type Stripe from 'stripe';
import { isOnStripe } from '../../../../src/domain/billing.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { shownEmail } from '../../auth/no-email.ts';
import { readSubscription } from '../../plans/subscriptions.ts';
import type { PaymentContext } from '../context.ts';
import { requireStripe } from './client.ts';

type Needs = Pick<PaymentContext, 'database' | 'stripe'>;

export async function findCustomer(database: Database, accountId: string): Promise<string | undefined> {
  const row = database.selectFrom('stripeCustomer').select('customerId').where('accountId', '=', accountId);
  return (await row.executeTakeFirst())?.customerId;
}

/** Her customer at Stripe, made at first need. Stripe's receipts go to the address that she has now. */
export async function ensureCustomer(context: Needs, accountId: string): Promise<string> {
  const { database } = context;
  const { customers } = requireStripe(context);
  const user = await database
    .selectFrom('user')
    .select(['name', 'email'])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  const details = { name: user.name, email: shownEmail(user.email) || undefined };

  const known = await findCustomer(database, accountId);
  if (known && (await customers.update(known, details).catch(unlessMissing))) return known;
  const { id: customerId } = await customers.create({ ...details, metadata: { accountId } });
  await database
    .insertInto('stripeCustomer')
    .values({ accountId, customerId })
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet({ customerId }))
    .execute();
  return customerId;
}

/** A customer can be deleted in Stripe's dashboard, and one made with a test key is unknown to a live key. */
export function unlessMissing(error: { code?: string }): undefined {
  if (error.code !== 'resource_missing') throw error;
}

export async function expireOpenSessions(
  stripe: Stripe,
  customer: string,
  mode?: Stripe.Checkout.Session.Mode,
): Promise<void> {
  const { data } = await stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 });
  for (const session of data) {
    if (!mode || session.mode === mode) await stripe.checkout.sessions.expire(session.id);
  }
}

/** Deleting a customer cancels her subscriptions at once, and removes her cards. */
export async function closeCustomer({ database, stripe }: Needs, accountId: string): Promise<void> {
  const customer = await findCustomer(database, accountId);
  if (!customer) return;
  if (stripe) {
    await expireOpenSessions(stripe, customer).catch(unlessMissing);
    await stripe.customers.del(customer).catch(unlessMissing);
    return;
  }
  if (isOnStripe(await readSubscription(database, accountId))) {
    throw new HttpError(
      'wrong-state',
      'Stripe still bills this account, and cannot be told to stop without its keys.',
    );
  }
}
