import { type Payment, paymentSchema, STATEMENT_ID } from '../../../src/domain/documents/statement.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf } from '../../platform/database/time.ts';
import { writeRecord } from '../sync/records.ts';
import type { StoredPayment } from './contract.ts';

/** Her export has the rest. */
const LATEST = 100;

/** A payment without what only the server needs. */
export function presentPayment({ createdAt, paidAt, ...payment }: StoredPayment): Payment {
  return paymentSchema.parse({
    ...payment,
    createdAt: millisOf(createdAt),
    paidAt: paidAt && millisOf(paidAt),
  });
}

export async function creditBalance(database: Database, accountId: string): Promise<number> {
  const { cents } = await database
    .selectFrom('creditEntry')
    .select(({ fn }) => fn.sum('cents').as('cents'))
    .where('accountId', '=', accountId)
    .executeTakeFirstOrThrow();
  return Number(cents);
}

/** Copies her payments and credit into the record that her devices keep. */
export async function writeStatement(transaction: Database, accountId: string): Promise<void> {
  const payments = await transaction
    .selectFrom('payment')
    .selectAll()
    .where('accountId', '=', accountId)
    .orderBy('createdAt', 'desc')
    .orderBy('number', 'desc')
    .limit(LATEST)
    .execute();
  const credits = await transaction
    .selectFrom('creditEntry')
    .select(['id', 'cents', 'reason', 'note', 'createdAt'])
    .where('accountId', '=', accountId)
    .orderBy('createdAt', 'desc')
    .orderBy('cents')
    .limit(LATEST)
    .execute();
  const creditCents = await creditBalance(transaction, accountId);
  await writeRecord(transaction, { accountId, kind: 'statement', id: STATEMENT_ID }, () => ({
    payments: payments.map(presentPayment),
    creditCents,
    credits: credits.map((entry) => ({ ...entry, createdAt: millisOf(entry.createdAt) })),
  }));
}
