import { isOnStripe } from '../../../src/domain/billing.ts';
import { type PlanId, planInForce } from '../../../src/domain/plans.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { endSessions } from '../auth/sessions.ts';
import { readSubscription, writeSubscription } from '../plans/subscriptions.ts';
import { changeAccount } from '../sync/change-account.ts';
import { audit } from './audit.ts';
import { findUser } from './users.ts';

type Context = Pick<Services, 'database' | 'feed'>;

interface Parties {
  actorId: string;
  accountId: string;
}

/** The plan is free of charge, and lasts until it is changed. */
export async function setPlan(
  context: Context,
  { actorId, accountId }: Parties,
  plan: PlanId,
): Promise<void> {
  await findUser(context.database, accountId);
  await changeAccount(context, accountId, async (transaction) => {
    const current = await readSubscription(transaction, accountId);
    if (isOnStripe(current)) {
      const why =
        'Stripe bills this plan, and would go on charging her. Change or cancel it in Stripe first.';
      throw new HttpError('wrong-state', why);
    }
    const was = planInForce(current);
    if (was === plan && !current?.provider) return;
    await writeSubscription(transaction, accountId, { plan, status: 'active' });
    await audit(transaction, { actorId, action: 'set-plan', subjectId: accountId, detail: { was, plan } });
  });
}

/** Nothing of hers is changed or deleted: signing in, her links and her profile each look at `suspendedAt`. */
export async function suspend(
  context: Context,
  { actorId, accountId }: Parties,
  reason: string,
): Promise<void> {
  await findUser(context.database, accountId);
  await changeAccount(context, accountId, async (transaction) => {
    const { role, suspendedAt } = await findUser(transaction, accountId);
    if (role === 'admin')
      throw new HttpError('wrong-state', 'An admin cannot be suspended. Give them another role first.');
    if (suspendedAt) return;
    const user = transaction.updateTable('user').where('id', '=', accountId);
    await user.set({ suspendedAt: timestamp() }).execute();
    await endSessions(transaction, accountId);
    await audit(transaction, {
      actorId,
      action: 'suspend-account',
      subjectId: accountId,
      detail: { reason },
    });
  });
  context.feed.sessionsEnded(accountId);
}

export function reinstate({ database }: Context, { actorId, accountId }: Parties): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    if (!(await findUser(transaction, accountId)).suspendedAt) return;
    await transaction.updateTable('user').set({ suspendedAt: null }).where('id', '=', accountId).execute();
    await audit(transaction, { actorId, action: 'reinstate-account', subjectId: accountId });
  });
}
