import { HttpError } from '../../platform/http/http-error.ts';
import { audit } from '../staff/audit.ts';
import { changeAccount } from '../sync/change-account.ts';
import type { PaymentContext } from './context.ts';
import type {
  Charge,
  PaymentOffer,
  PaymentSubject,
  Receipt,
  ReturnAddresses,
  StoredPayment,
} from './contract.ts';
import { howToPay } from './how-to-pay.ts';
import { returnAddresses } from './return-address.ts';
import { addPayment, draftPayment, findPayment, paymentsFor, settlePayment } from './stored-payments.ts';
import { closeSession, openSession, resumeSession } from './stripe/sessions.ts';
import { alertOfRequest } from './tell-staff.ts';

export async function requestPayment(
  context: PaymentContext,
  charge: Charge,
  addresses: ReturnAddresses,
): Promise<PaymentOffer> {
  requireSum(charge);
  const own = returnAddresses(context.origin, addresses);
  const { stripe, database } = context;
  await charge.check?.(database);

  const earlier = await pendingFor(context, charge);
  if (earlier && isSameSum(earlier, charge)) {
    if (!earlier.stripeId && !stripe) return { payment: earlier, url: null };
    const url = earlier.stripeId && (await resumeSession(context, earlier.stripeId));
    if (url) return { payment: earlier, url };
  }
  if (earlier) await closePending(context, earlier);

  const draft = draftPayment(charge, stripe ? { provider: 'stripe' } : { note: howToPay(context) });
  // If storing fails, no one has the page's address, and it expires unused.
  const session = stripe && (await openSession(context, draft, own));
  const payment = await changeAccount(context, charge.accountId, async (transaction) => {
    await charge.check?.(transaction);
    if (!session) await alertOfRequest(transaction, draft);
    return addPayment(transaction, { ...draft, stripeId: session?.id ?? null });
  });
  return { payment, url: session?.url ?? null };
}

export async function withdrawPayment(context: PaymentContext, subject: PaymentSubject): Promise<void> {
  const pending = await pendingFor(context, subject);
  if (pending) await closePending(context, pending);
}

export async function recordPayment(context: PaymentContext, receipt: Receipt): Promise<StoredPayment> {
  requireSum(receipt);
  const { id, accountId, actorId, note, money } = receipt;
  const known = await context.database
    .selectFrom('payment')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (known) {
    const isRepeat =
      known.accountId === accountId && known.reference === receipt.reference && isSameSum(known, receipt);
    if (isRepeat) return known;
    throw new HttpError('key-reused', 'That id has been used for another payment.');
  }

  await receipt.check?.(context.database);
  await withdrawPayment(context, receipt);
  return changeAccount(context, accountId, async (transaction) => {
    await receipt.check?.(transaction);
    await addPayment(transaction, draftPayment(receipt, { id }));
    await settlePayment(context, transaction, id, { status: 'paid', note });
    await audit(transaction, {
      actorId,
      action: 'record-payment',
      subjectId: accountId,
      detail: { paymentId: id, ...money },
    });
    return findPayment(transaction, id);
  });
}

function requireSum({ money }: Charge): void {
  if (Number.isSafeInteger(money.amount) && money.amount > 0) return;
  throw new HttpError(
    'invalid-request',
    'The amount must be a whole number of minor units, and more than zero.',
  );
}

function isSameSum({ amount, currency }: StoredPayment, { money }: Charge): boolean {
  return amount === money.amount && currency === money.currency;
}

async function pendingFor(
  { database }: PaymentContext,
  subject: PaymentSubject,
): Promise<StoredPayment | undefined> {
  return (await paymentsFor(database, subject)).find(({ status }) => status === 'pending');
}

async function closePending(
  context: PaymentContext,
  { id, accountId, stripeId }: StoredPayment,
): Promise<void> {
  const update = stripeId && (await closeSession(context, stripeId));
  const { status } = await changeAccount(context, accountId, async (transaction) => {
    await (update ? update(transaction) : settlePayment(context, transaction, id, { status: 'withdrawn' }));
    return findPayment(transaction, id);
  });
  if (status === 'paid') throw new HttpError('wrong-state', 'This has just been paid.');
  if (status === 'pending')
    throw new HttpError('wrong-state', 'A payment for this is on its way from the bank.');
}
