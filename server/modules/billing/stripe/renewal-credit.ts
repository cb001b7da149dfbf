import type { BillingOutcome } from '../../../../src/domain/api/billing.ts';
import { creditToSpend, creditWorth } from '../../../../src/domain/billing.ts';
import { newId } from '../../../../src/domain/id.ts';
import { priceIn } from '../../../../src/domain/money.ts';
import { PLANS } from '../../../../src/domain/plans.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { PaymentContext } from '../../payments/context.ts';
import { creditBalance } from '../../payments/statement.ts';
import { isRefusal, requireStripe } from '../../payments/stripe/client.ts';
import { findCustomer } from '../../payments/stripe/customers.ts';
import { readSubscription } from '../../plans/subscriptions.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { addCredit, returnCredit } from '../credit.ts';
import { refreshSubscription } from './subscription.ts';

/** Moves up to a month's price from her credit to her balance at Stripe, which comes off the next invoice. */
export async function applyCreditToRenewal(
  context: PaymentContext,
  accountId: string,
): Promise<BillingOutcome> {
  // If an earlier attempt was left unsure, this is her trying it again.
  if (!(await sendTransfer(context, accountId))) {
    if (context.stripe) await refreshSubscription(context, accountId);
    await changeAccount(context, accountId, (transaction) => setAside(context, transaction, accountId));
    await sendTransfer(context, accountId);
  }
  return { outcome: 'credited', url: null };
}

/** Finishes the transfers that a lost answer or a stop of the server left unsure. */
export async function resendTransfers(context: PaymentContext, stopping: AbortSignal): Promise<void> {
  for (const { accountId } of await context.database
    .selectFrom('creditTransfer')
    .select('accountId')
    .execute()) {
    if (stopping.aborted) return;
    await context.turns
      .take(accountId, () => sendTransfer(context, accountId))
      .catch((error: unknown) => context.logger.warn({ err: error }, 'Credit could not be sent to Stripe'));
  }
}

async function setAside(
  { site, stripe }: PaymentContext,
  transaction: Database,
  accountId: string,
): Promise<void> {
  const { plan, currency, provider, status, isEnding } =
    (await readSubscription(transaction, accountId)) ?? {};
  if (!stripe || !plan || !currency || provider !== 'stripe' || status === 'canceled' || isEnding)
    throw new HttpError(
      'wrong-state',
      'You have no plan that renews by itself. Use your credit at checkout.',
    );
  const cents = creditToSpend(await creditBalance(transaction, accountId), plan);
  const amount = creditWorth(cents, plan, priceIn(PLANS[plan].price, currency, site().rates).amount);
  if (amount <= 0) throw new HttpError('wrong-state', 'You have no credit to apply.');

  const entryId = `renewal-${newId()}`;
  await addCredit(transaction, { id: entryId, accountId, cents: -cents, reason: 'renewal', note: '' });
  await transaction.insertInto('creditTransfer').values({ entryId, accountId, amount, currency }).execute();
}

/** False if none was waiting. If Stripe's answer is lost, it goes on waiting. */
async function sendTransfer(context: PaymentContext, accountId: string): Promise<boolean> {
  const { database } = context;
  const transfer = await database
    .selectFrom('creditTransfer')
    .selectAll()
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  const customer = await findCustomer(database, accountId);
  if (!transfer || !customer) return false;
  const { entryId, amount, currency } = transfer;
  const { customers } = requireStripe(context);
  const finish = (within: Database): Promise<unknown> =>
    within.deleteFrom('creditTransfer').where('entryId', '=', entryId).execute();

  try {
    // Stripe forgets an idempotency key after a day, so an earlier attempt is looked for first.
    const { data } = await customers.listBalanceTransactions(customer, { limit: 100 });
    if (!data.some(({ metadata }) => metadata?.entryId === entryId)) {
      const credit = {
        amount: -amount,
        currency: currency.toLowerCase(),
        description: 'Studio credit',
        metadata: { entryId },
      };
      await customers.createBalanceTransaction(customer, credit, { idempotencyKey: entryId });
    }
  } catch (error) {
    if (isRefusal(error))
      await changeAccount(context, accountId, (transaction) =>
        finish(transaction).then(() => returnCredit(transaction, entryId)),
      );
    throw error;
  }
  await finish(database);
  return true;
}
