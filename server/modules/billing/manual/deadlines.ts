import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { notify } from '../../notices/notify.ts';
import type { PaymentContext } from '../../payments/context.ts';
import { readSubscription, setDeadline, writeSubscription } from '../../plans/subscriptions.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { planEnded, planEnding } from '../notices.ts';

/** Reminds those whose trial or paid month is running out, and ends those that have. */
export async function meetDeadlines(context: PaymentContext, stopping: AbortSignal): Promise<void> {
  const due = context.database
    .selectFrom('planDeadline')
    .select('accountId')
    .where('dueAt', '<=', timestamp());
  for (const { accountId } of await due.execute()) {
    if (stopping.aborted) return;
    await changeAccount(context, accountId, (transaction) => meetDeadline(transaction, accountId)).catch(
      (error: unknown) => context.logger.error({ err: error }, "A plan's deadline could not be met"),
    );
  }
}

async function meetDeadline(transaction: Database, accountId: string): Promise<void> {
  const stillDue = await transaction
    .deleteFrom('planDeadline')
    .where('accountId', '=', accountId)
    .where('dueAt', '<=', timestamp())
    .returning('accountId')
    .executeTakeFirst();
  const subscription = await readSubscription(transaction, accountId);
  const end = subscription?.currentPeriodEnd;
  if (!stillDue || !end) return;

  if (end > Date.now()) {
    await notify(transaction, accountId, planEnding(subscription, end));
    return setDeadline(transaction, accountId, end);
  }
  await writeSubscription(transaction, accountId, { ...subscription, status: 'canceled' });
  await notify(transaction, accountId, planEnded(subscription));
}
