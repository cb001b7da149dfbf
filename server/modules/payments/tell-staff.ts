import { formatMoney } from '../../../src/domain/money.ts';
import type { Database } from '../../platform/database/tables.ts';
import { alertStaff } from '../alerts/alert-staff.ts';
import type { StoredPayment } from './contract.ts';

const pathOf = ({ id, number }: StoredPayment): string => `/admin/payments?status=all&q=${number}&open=${id}`;

export function alertOfRequest(transaction: Database, payment: StoredPayment): Promise<void> {
  return alertStaff(transaction, {
    kind: 'payment',
    key: payment.id,
    title: `Payment ${payment.number} is waiting`,
    detail: `${formatMoney(payment)}, to be confirmed when it arrives.`,
    path: pathOf(payment),
    accountId: payment.accountId,
  });
}

export function alertOfDispute(transaction: Database, payment: StoredPayment): Promise<void> {
  return alertStaff(transaction, {
    kind: 'dispute',
    key: payment.id,
    title: `Payment ${payment.number} is disputed`,
    detail: `It was for ${formatMoney(payment)}. Answer the bank at Stripe before its deadline.`,
    path: pathOf(payment),
    accountId: payment.accountId,
  });
}
