import type { PaymentContext } from './context.ts';
import type { Payments } from './contract.ts';
import { confirmPayment, declinePayment } from './decisions.ts';
import { refundPayment } from './refunds.ts';
import { recordPayment, requestPayment, withdrawPayment } from './requests.ts';
import { inTurn } from './stripe/client.ts';
import { closeCustomer } from './stripe/customers.ts';

export type { Payments };

export function createPayments(context: PaymentContext): Payments {
  return {
    provider: context.stripe ? 'stripe' : 'manual',
    onChange: (purpose, hook) => void context.hooks.set(purpose, hook),
    request: (charge, addresses) =>
      inTurn(context, charge.accountId, () => requestPayment(context, charge, addresses)),
    withdraw: (subject) => inTurn(context, subject.accountId, () => withdrawPayment(context, subject)),
    record: (receipt) => inTurn(context, receipt.accountId, () => recordPayment(context, receipt)),
    confirm: (decision) => confirmPayment(context, decision),
    decline: (decision) => declinePayment(context, decision),
    refund: (order) => refundPayment(context, order),
    closeAccount: (accountId) => inTurn(context, accountId, () => closeCustomer(context, accountId)),
  };
}
