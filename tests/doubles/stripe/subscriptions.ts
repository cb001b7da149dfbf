import { type Account, amountIn, DAY, listOf, newId, now } from './account.ts';
import { collect, raiseInvoice } from './invoices.ts';

export const isLive = ({ status }) => status !== 'canceled';
const itemOf = (subscription) => subscription.items.data[0];
const priceOf = (subscription) => amountIn(itemOf(subscription).price, subscription.currency);

function monthAfter(time: number) {
  const date = new Date(time * 1000);
  return date.setUTCMonth(date.getUTCMonth() + 1) / 1000;
}

function change(account: Account, subscription, changes) {
  account.emit('customer.subscription.updated', Object.assign(subscription, changes));
  return subscription;
}

export function subscribe(account: Account, session) {
  const { trial_period_days, metadata = {} } = session._params.subscription_data ?? {};
  const start = now();
  const trial_end = trial_period_days ? start + trial_period_days * DAY : null;
  const item = {
    id: newId('si'),
    object: 'subscription_item',
    price: session.line_items.data[0].price,
    quantity: 1,
    current_period_start: start,
    current_period_end: trial_end ?? monthAfter(start),
  };
  const subscription = account.create('subscription', {
    customer: session.customer,
    currency: session.currency,
    status: trial_end ? 'trialing' : 'active',
    items: listOf([item]),
    start_date: start,
    trial_start: trial_end && start,
    trial_end,
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: null,
    ended_at: null,
    metadata,
    _coupon: session._coupon,
  });
  account.get('customer', session.customer).currency ??= session.currency;
  const invoice = raiseInvoice(
    account,
    subscription,
    'subscription_create',
    trial_end ? 0 : priceOf(subscription),
  );
  account.emit('customer.subscription.created', subscription);
  collect(account, invoice);
  return subscription;
}

/** The trial or the month runs out: it ends if she cancelled, and is otherwise billed again. */
export function endPeriod(account: Account, subscription, cardWorks: boolean) {
  if (subscription.cancel_at) return cancelNow(account, subscription);
  const item = itemOf(subscription);
  if (subscription.status === 'trialing') item.current_period_end = subscription.trial_end = now();
  item.current_period_start = item.current_period_end;
  item.current_period_end = monthAfter(item.current_period_start);
  const invoice = raiseInvoice(account, subscription, 'subscription_cycle', priceOf(subscription));
  return change(account, subscription, {
    status: collect(account, invoice, cardWorks) ? 'active' : 'past_due',
  });
}

export function payOverdue(account: Account, subscription) {
  for (const invoice of account.all('invoice', { customer: subscription.customer, status: 'open' }))
    collect(account, invoice);
  return change(account, subscription, { status: 'active' });
}

/** Prorations are not modelled: the new price is billed from the next period. */
export function changePrice(account: Account, subscription, price) {
  amountIn(price, subscription.currency);
  itemOf(subscription).price = price;
  return change(account, subscription, {});
}

/** The portal sets `cancel_at` alone, and the API sets `cancel_at_period_end` too. */
export function scheduleCancellation(
  account: Account,
  subscription,
  cancel: boolean,
  { byPortal = false } = {},
) {
  return change(account, subscription, {
    cancel_at: cancel ? itemOf(subscription).current_period_end : null,
    cancel_at_period_end: cancel && !byPortal,
    canceled_at: cancel ? now() : null,
  });
}

export function cancelNow(account: Account, subscription) {
  Object.assign(subscription, { status: 'canceled', canceled_at: now(), ended_at: now() });
  account.emit('customer.subscription.deleted', subscription);
  return subscription;
}
