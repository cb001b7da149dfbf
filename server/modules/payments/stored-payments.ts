import type { Payment } from '../../../src/domain/documents/statement.ts';
import { newId } from '../../../src/domain/id.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { PaymentContext } from './context.ts';
import type { Charge, PaymentChange, PaymentSubject, StoredPayment } from './contract.ts';
import { writeStatement } from './statement.ts';

type Outcome = Partial<StoredPayment> & { status: Exclude<Payment['status'], 'pending'> };

export function findPayment(database: Database, id: string): Promise<StoredPayment> {
  return database
    .selectFrom('payment')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such payment.'));
}

/** Oldest first. */
export function paymentsFor(
  database: Database,
  { accountId, purpose, reference }: PaymentSubject,
): Promise<StoredPayment[]> {
  return database
    .selectFrom('payment')
    .selectAll()
    .where((row) => row.and({ accountId, purpose, reference }))
    .orderBy('createdAt')
    .execute();
}

/** A pending payment by hand, but for `details`. */
export function draftPayment(
  { accountId, purpose, reference, description, money }: Charge,
  details: Partial<StoredPayment> = {},
): StoredPayment {
  return {
    id: newId(),
    number: `${newId(4)}-${newId(4)}`.toUpperCase(),
    accountId,
    purpose,
    reference,
    description,
    provider: 'manual',
    status: 'pending',
    currency: money.currency,
    amount: money.amount,
    credit: 0,
    refunded: 0,
    note: '',
    invoiceUrl: null,
    stripeId: null,
    stripeIntentId: null,
    createdAt: timestamp(),
    paidAt: null,
    ...details,
  };
}

export async function addPayment(transaction: Database, payment: StoredPayment): Promise<StoredPayment> {
  await transaction.insertInto('payment').values(payment).execute();
  await writeStatement(transaction, payment.accountId);
  return payment;
}

/** Decides a pending payment and runs its hook. One that is already decided stays as it is. */
export async function settlePayment(
  context: PaymentContext,
  transaction: Database,
  id: string,
  outcome: Outcome,
): Promise<void> {
  const payment = await transaction
    .updateTable('payment')
    .set({ note: '', paidAt: outcome.status === 'paid' ? timestamp() : null, ...outcome })
    .where((row) => row.and({ id, status: 'pending' }))
    .returningAll()
    .executeTakeFirst();
  if (payment)
    await reportChange(context, transaction, { event: outcome.status, payment, amount: payment.amount });
}

export async function reportChange(
  { hooks }: PaymentContext,
  transaction: Database,
  change: PaymentChange,
): Promise<void> {
  await hooks.get(change.payment.purpose)?.(transaction, change);
  await writeStatement(transaction, change.payment.accountId);
}
