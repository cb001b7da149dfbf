import type { Subscription } from '../../../src/domain/documents/subscription.ts';
import { formatMoney, type Money } from '../../../src/domain/money.ts';
import { PLANS, type PlanId } from '../../../src/domain/plans.ts';
import type { Announcement } from '../notices/notify.ts';
import type { StoredPayment } from '../payments/contract.ts';

export const BILLING_PAGE = '/dashboard/billing';

const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function notice(kind: string, title: string, body: string, once?: string | number): Announcement {
  return { kind, title, body, path: BILLING_PAGE, key: once === undefined ? undefined : `${kind} ${once}` };
}

export function planEnding({ plan, status, provider }: Subscription, end: number): Announcement {
  const { label } = PLANS[plan];
  const title = `Your ${status === 'trialing' ? 'free trial' : `${label} plan`} ends on ${day.format(end)}`;
  const body =
    provider === 'stripe'
      ? `Your card will then be charged for ${label} each month. To pay nothing, cancel before that day.`
      : `Nothing renews by itself. To keep ${label}, ask for another month on your billing page.`;
  return notice(status === 'trialing' ? 'trial-ending' : 'plan-ending', title, body, end);
}

export function planEnded({ plan, status }: Subscription): Announcement {
  const what = status === 'trialing' ? 'free trial' : `${PLANS[plan].label} plan`;
  return notice(
    'plan-ended',
    `Your ${what} has ended`,
    'You are on the Free plan. Everything you made is still yours.',
  );
}

export function planPaid(plan: PlanId, end: number, payment: StoredPayment): Announcement {
  const how =
    payment.amount > 0 ? `We have your ${formatMoney(payment)}` : 'Your credit has paid for a month';
  const title = `${PLANS[plan].label} is yours until ${day.format(end)}`;
  return notice('plan-paid', title, `${how}, under the reference ${payment.number}. Thank you.`);
}

export function paymentRequested(payment: StoredPayment): Announcement {
  const { description, note, number } = payment;
  const body = `${description}: ${formatMoney(payment)}.\n\n${note}\n\nQuote ${number} when you pay.`;
  return notice('payment-requested', 'How to pay for your plan', body);
}

export function paymentDeclined({ number, note }: StoredPayment): Announcement {
  return notice('payment-declined', `We could not confirm payment ${number}`, note);
}

export function paymentFailed(payment: StoredPayment): Announcement {
  const body = `We could not take ${formatMoney(payment)} from your card. Update it to keep your plan. All your designs are safe.`;
  return notice('payment-failed', 'Your payment did not go through', body, payment.id);
}

export function refundMade({ currency, number }: StoredPayment, amount: number): Announcement {
  const title = `We are refunding ${formatMoney({ amount, currency })}`;
  return notice('refund', title, `It is for payment ${number}, and can take some days to reach you.`);
}

export function refundFailed({ currency, number }: StoredPayment, amount: number): Announcement {
  const title = `Your refund of ${formatMoney({ amount, currency })} did not arrive`;
  return notice('refund-failed', title, `Your bank sent it back. Please contact us, quoting ${number}.`);
}

export function creditGranted(credit: Money, note: string): Announcement {
  const body = `${note}\n\nYou can put it towards a plan, at checkout or when it renews.`;
  return notice('credit', `We have added ${formatMoney(credit)} to your credit`, body);
}
