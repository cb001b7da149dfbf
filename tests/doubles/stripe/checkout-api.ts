import { z } from 'zod';
import { type Account, amountIn, DAY, discountOn, listOf, newId, now } from './account.ts';
import { expireCheckout } from './checkout.ts';
import { isLive } from './subscriptions.ts';
import { amount, currency, fields, flag, integer, metadata, paging, Refusal, text } from './wire.ts';

const positive = integer.pipe(z.number().min(1));
const priceData = fields({
  currency,
  unit_amount: amount,
  product_data: fields({ name: text }, { description: text }),
});
const sessionParams = fields(
  {
    mode: z.enum(['subscription', 'payment']),
    success_url: z.url(),
    line_items: z.array(fields({ quantity: positive }, { price: text, price_data: priceData })).min(1),
  },
  {
    cancel_url: z.url(),
    customer: text,
    customer_email: z.email(),
    client_reference_id: text.max(200),
    currency,
    expires_at: integer,
    metadata,
    adaptive_pricing: fields({ enabled: flag }),
    allow_promotion_codes: flag,
    discounts: z.array(fields({ coupon: text })).max(1),
    subscription_data: fields({}, { trial_period_days: positive, metadata }),
    payment_intent_data: fields({}, { description: text, metadata }),
  },
);

function checkCombination(params) {
  for (const pair of [
    ['customer', 'customer_email'],
    ['allow_promotion_codes', 'discounts'],
  ])
    if (pair.every((name) => name in params))
      throw new Refusal(`You may only specify one of these parameters: ${pair.join(', ')}.`);
  const foreign = params.mode === 'payment' ? 'subscription_data' : 'payment_intent_data';
  if (foreign in params) throw new Refusal(`You can not pass \`${foreign}\` in \`${params.mode}\` mode.`);
  const lifetime = (params.expires_at ?? now() + DAY) - now();
  if (lifetime < 1800 || lifetime > DAY)
    throw new Refusal('`expires_at` must be from 30 minutes to 24 hours away.', { param: 'expires_at' });
}

function priceOfLine(account: Account, { price: id, price_data }, mode: string) {
  if (!id === !price_data)
    throw new Refusal('You must provide one of `price` or `price_data` for each line item.');
  const price = price_data ?? account.get('price', id, 'line_items[0][price]');
  if (price.active === false) throw new Refusal('The price specified is inactive.');
  if (Boolean(price.recurring) !== (mode === 'subscription'))
    throw new Refusal(
      `A ${price.recurring ? 'recurring' : 'one-time'} price does not suit \`${mode}\` mode.`,
    );
  return price;
}

function checkCurrencyLock(account: Account, customer: string, wanted: string) {
  const other = [
    ...account.all('subscription', { customer }).filter(isLive),
    ...account.all('checkout.session', { customer, mode: 'subscription', status: 'open' }),
  ].find((each) => each.currency !== wanted);
  if (!other) return;
  throw new Refusal(
    `You cannot combine currencies on a single customer. This customer has an active subscription or subscription mode checkout session with currency ${other.currency}.`,
  );
}

function usableCoupon(account: Account, id: string, wanted: string) {
  const coupon = account.get('coupon', id, 'discounts[0][coupon]');
  if (!coupon.valid) throw new Refusal(`Coupon ${id} is used up.`, { code: 'coupon_expired' });
  if ((coupon.currency ?? wanted) !== wanted) throw new Refusal(`Coupon ${id} is not in ${wanted}.`);
  return coupon;
}

function createSession(account: Account, params) {
  checkCombination(params);
  const { mode, customer, discounts } = params;
  const prices = params.line_items.map((line) => priceOfLine(account, line, mode));
  const currency = params.currency ?? prices[0].currency;
  if (customer) account.get('customer', customer, 'customer');
  if (mode === 'subscription') checkCurrencyLock(account, customer ?? '', currency);
  const lines = prices.map((price, index) => ({
    object: 'item',
    price,
    description: (price.product_data ?? account.lookUp(price.product)).name,
    quantity: params.line_items[index].quantity,
    amount_subtotal: amountIn(price, currency) * params.line_items[index].quantity,
  }));
  const isTrial = Boolean(params.subscription_data?.trial_period_days);
  const subtotal = isTrial ? 0 : lines.reduce((sum, line) => sum + line.amount_subtotal, 0);
  if (mode === 'payment' && subtotal < 50)
    throw new Refusal('The total must be at least 50 cents.', { code: 'amount_too_small' });
  const coupon = discounts && usableCoupon(account, discounts[0].coupon, currency);
  const id = newId('cs_test');
  return account.create('checkout.session', {
    id,
    mode,
    currency,
    url: `${account.url}/checkout/${id}`,
    status: 'open',
    payment_status: 'unpaid',
    amount_subtotal: subtotal,
    amount_total: subtotal - discountOn(subtotal, coupon),
    total_details: { amount_discount: discountOn(subtotal, coupon), amount_shipping: 0, amount_tax: 0 },
    discounts: coupon ? [{ coupon: coupon.id, promotion_code: null }] : [],
    line_items: listOf(lines),
    customer: customer ?? null,
    customer_email: params.customer_email ?? null,
    client_reference_id: params.client_reference_id ?? null,
    metadata: params.metadata ?? {},
    success_url: params.success_url,
    cancel_url: params.cancel_url ?? null,
    expires_at: params.expires_at ?? now() + DAY,
    subscription: null,
    invoice: null,
    payment_intent: null,
    _params: params,
    _coupon: coupon,
  });
}

export const checkoutApi = (account: Account) => ({
  'POST /checkout/sessions': [sessionParams, (params) => createSession(account, params)],
  'GET /checkout/sessions': [
    fields(
      {},
      {
        ...paging,
        customer: text,
        payment_intent: text,
        subscription: text,
        status: z.enum(['open', 'complete', 'expired']),
      },
    ),
    (params) => account.list('checkout.session', params),
  ],
  'GET /checkout/sessions/:id': [fields({}), (_, id) => account.get('checkout.session', id)],
  'POST /checkout/sessions/:id/expire': [fields({}), (_, id) => expireCheckout(account, id)],
});
