import { HttpError } from '../../platform/http/http-error.ts';
import { audit } from '../staff/audit.ts';
import { changeAccount } from '../sync/change-account.ts';
import type { PaymentContext } from './context.ts';
import { findPayment, settlePayment } from './stored-payments.ts';

interface Decision {
  paymentId: string;
  actorId: string;
  reason?: string;
}

const ACTIONS = { paid: 'confirm-payment', declined: 'decline-payment' } as const;

export function confirmPayment(context: PaymentContext, decision: Decision): Promise<void> {
  return decide(context, decision, 'paid');
}

export function declinePayment(context: PaymentContext, decision: Decision): Promise<void> {
  return decide(context, decision, 'declined');
}

async function decide(
  context: PaymentContext,
  { paymentId, actorId, reason = '' }: Decision,
  status: keyof typeof ACTIONS,
): Promise<void> {
  const { accountId, provider } = await findPayment(context.database, paymentId);
  if (provider !== 'manual') throw new HttpError('wrong-state', 'Only Stripe can decide this payment.');
  await changeAccount(context, accountId, async (transaction) => {
    const { status: now, number, amount, currency } = await findPayment(transaction, paymentId);
    if (now === status) return;
    if (now !== 'pending') throw new HttpError('wrong-state', `Payment ${number} is already ${now}.`);
    await settlePayment(context, transaction, paymentId, { status, note: reason });
    const detail = { paymentId, amount, currency, reason };
    await audit(transaction, { actorId, action: ACTIONS[status], subjectId: accountId, detail });
  });
}
