import type { Account } from './account.ts';
import { charge } from './invoices.ts';
import { subscribe } from './subscriptions.ts';
import { Refusal } from './wire.ts';

function close(account: Account, id: string, status: string) {
  const session = account.get('checkout.session', id);
  if (session.status !== 'open') throw new Refusal(`This Checkout Session is ${session.status}, not open.`);
  return Object.assign(session, { status, url: null });
}

export function expireCheckout(account: Account, id: string) {
  const session = close(account, id, 'expired');
  account.emit('checkout.session.expired', session);
  return session;
}

function takePayment(account: Account, session) {
  charge(account, account.get('payment_intent', session.payment_intent));
  session.payment_status = 'paid';
}

/** `delayed` is a one-off payment by a method such as a bank debit, which `settleDelayed` later decides. */
export function completeCheckout(account: Account, id: string, { delayed = false } = {}) {
  const session = close(account, id, 'complete');
  const coupon = session._coupon;
  if (coupon) coupon.valid = ++coupon.times_redeemed !== coupon.max_redemptions;

  if (session.mode === 'subscription') {
    session.customer ??= account.create('customer', {
      email: session.customer_email,
      balance: 0,
      invoice_credit_balance: {},
    }).id;
    const subscription = subscribe(account, session);
    session.subscription = subscription.id;
    session.invoice = subscription.latest_invoice;
    session.payment_status = session.amount_total === 0 ? 'no_payment_required' : 'paid';
  } else {
    const { amount_total: amount, currency, customer } = session;
    const intent = {
      amount,
      currency,
      customer,
      status: 'processing',
      amount_received: 0,
      latest_charge: null,
    };
    session.payment_intent = account.create('payment_intent', {
      ...intent,
      ...session._params.payment_intent_data,
    }).id;
    if (!delayed) takePayment(account, session);
  }
  account.emit('checkout.session.completed', session);
  return session;
}

export function settleDelayed(account: Account, id: string, succeeds: boolean) {
  const session = account.get('checkout.session', id);
  if (succeeds) takePayment(account, session);
  else account.get('payment_intent', session.payment_intent).status = 'requires_payment_method';
  account.emit(`checkout.session.async_payment_${succeeds ? 'succeeded' : 'failed'}`, session);
  return session;
}
