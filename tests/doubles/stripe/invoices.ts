import { type Account, DAY, discountOn, listOf, newId, now } from './account.ts';

/** Finalises an invoice, less her coupon and her credit. `collect` then tries her card. */
export function raiseInvoice(account: Account, subscription, billing_reason: string, subtotal: number) {
  const { currency, items, metadata } = subscription;
  const [item] = items.data;
  const customer = account.lookUp(subscription.customer);
  const total = subtotal - discountOn(subtotal, subscription._coupon);
  if (subtotal > 0 && subscription._coupon?.duration === 'once') subscription._coupon = null;
  const credit = customer.invoice_credit_balance[currency] ?? 0;
  const applied = Math.min(total, credit);
  const id = newId('in');
  if (applied !== 0)
    account.adjustBalance(customer, { amount: applied, currency, type: 'applied_to_invoice', invoice: id });

  const line = {
    id: newId('il'),
    object: 'line_item',
    amount: subtotal,
    currency,
    description: `1 × ${account.lookUp(item.price.product).name}`,
    period: { start: item.current_period_start, end: item.current_period_end },
    pricing: { type: 'price_details', price_details: { price: item.price.id, product: item.price.product } },
  };
  subscription.latest_invoice = id;
  return account.create('invoice', {
    id,
    number: `DOUBLE-${String(account.all('invoice').length + 1).padStart(4, '0')}`,
    customer: customer.id,
    currency,
    billing_reason,
    description: null,
    status: 'open',
    status_transitions: { finalized_at: now(), paid_at: null },
    subtotal,
    total,
    starting_balance: 0 - credit,
    ending_balance: applied - credit,
    amount_due: total - applied,
    amount_remaining: total - applied,
    amount_paid: 0,
    attempt_count: 0,
    next_payment_attempt: null,
    hosted_invoice_url: `${account.url}/invoice/${id}`,
    invoice_pdf: null,
    lines: listOf([line]),
    parent: {
      type: 'subscription_details',
      quote_details: null,
      subscription_details: { subscription: subscription.id, metadata },
    },
  });
}

export function charge(account: Account, intent) {
  const { id, amount, currency, customer, metadata } = intent;
  const made = { amount, currency, customer, metadata, amount_refunded: 0, refunded: false, paid: true };
  intent.latest_charge = account.create('charge', { ...made, payment_intent: id }).id;
  return Object.assign(intent, { status: 'succeeded', amount_received: amount });
}

function chargeInvoice(account: Account, { id: invoice, amount_due: amount, currency, customer }) {
  const intent = charge(account, account.create('payment_intent', { amount, currency, customer }));
  const payment = { type: 'payment_intent', payment_intent: intent.id };
  account.create('invoice_payment', {
    invoice,
    currency,
    payment,
    status: 'paid',
    amount_paid: amount,
    amount_requested: amount,
    is_default: true,
  });
}

/** Whether it was paid. Nothing due is paid whatever the card. */
export function collect(account: Account, invoice, cardWorks = true) {
  const paid = cardWorks || invoice.amount_due === 0;
  invoice.attempt_count += 1;
  invoice.next_payment_attempt = paid ? null : now() + 3 * DAY;
  if (paid) {
    Object.assign(invoice, { status: 'paid', amount_paid: invoice.amount_due, amount_remaining: 0 });
    invoice.status_transitions.paid_at = now();
    if (invoice.amount_due > 0) chargeInvoice(account, invoice);
  }
  account.emit(paid ? 'invoice.paid' : 'invoice.payment_failed', invoice);
  return paid;
}
