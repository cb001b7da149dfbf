import type { CreditGrant } from '../../../src/domain/api/admin-payments.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { notify } from '../notices/notify.ts';
import type { PaymentContext } from '../payments/context.ts';
import { writeStatement } from '../payments/statement.ts';
import { audit } from '../staff/audit.ts';
import { findUser } from '../staff/users.ts';
import { changeAccount } from '../sync/change-account.ts';
import { creditGranted } from './notices.ts';

type CreditEntry = Tables['creditEntry'];

/** `paidFor` is a payment's id, or that of a subscription at Stripe. */
export function checkoutEntryId(paidFor: string): string {
  return `checkout-${paidFor}`;
}

export function findCredit(database: Database, id: string): Promise<CreditEntry | undefined> {
  return database.selectFrom('creditEntry').selectAll().where('id', '=', id).executeTakeFirst();
}

/** An entry whose id is already in the ledger is not added again. */
export async function addCredit(transaction: Database, entry: Omit<CreditEntry, 'createdAt'>): Promise<void> {
  if (entry.cents === 0 || (await findCredit(transaction, entry.id))) return;
  await transaction
    .insertInto('creditEntry')
    .values({ ...entry, createdAt: timestamp() })
    .execute();
  await writeStatement(transaction, entry.accountId);
}

/** Gives back what an entry spent, once. */
export async function returnCredit(transaction: Database, spentId: string): Promise<void> {
  const spent = await findCredit(transaction, spentId);
  if (spent)
    await addCredit(transaction, {
      ...spent,
      id: `returned-${spentId}`,
      cents: -spent.cents,
      reason: 'returned',
    });
}

export async function grantCredit(
  context: PaymentContext,
  { actorId, accountId }: { actorId: string; accountId: string },
  { id: key, cents, note }: CreditGrant,
): Promise<void> {
  await findUser(context.database, accountId);
  const id = `granted-${key}`;
  await changeAccount(context, accountId, async (transaction) => {
    const known = await findCredit(transaction, id);
    if (known?.accountId === accountId && known.cents === cents) return;
    if (known) throw new HttpError('key-reused', 'That id has been used for another grant.');
    await addCredit(transaction, { id, accountId, cents, reason: 'granted', note });
    await audit(transaction, {
      actorId,
      action: 'grant-credit',
      subjectId: accountId,
      detail: { cents, note },
    });
    await notify(transaction, accountId, creditGranted({ amount: cents, currency: 'USD' }, note));
  });
}
