import { z } from 'zod';
import type { Account } from './account.ts';
import { amount, currency, fields, flag, integer, metadata, paging, Refusal, text } from './wire.ts';

const product = { name: text, description: text, active: flag, metadata };
const price = {
  active: flag,
  currency_options: z.record(currency, fields({ unit_amount: amount })),
  lookup_key: text.max(200),
  transfer_lookup_key: flag,
  nickname: text,
  metadata,
};

function takeLookupKey(account: Account, { transfer_lookup_key, ...params }, id?: string) {
  const [holder] = params.lookup_key ? account.all('price', { lookup_key: params.lookup_key }) : [];
  if (holder && holder.id !== id) {
    if (!transfer_lookup_key)
      throw new Refusal(`A price (\`${holder.id}\`) already uses that lookup key.`, { param: 'lookup_key' });
    holder.lookup_key = null;
  }
  return params;
}

function createPrice(account: Account, params) {
  account.get('product', params.product, 'product');
  const { currency_options = {}, recurring, ...rest } = takeLookupKey(account, params);
  if (rest.currency in currency_options)
    throw new Refusal('`currency_options` cannot hold the top-level currency.', {
      param: 'currency_options',
    });
  return account.create('price', {
    active: true,
    lookup_key: null,
    ...rest,
    type: recurring ? 'recurring' : 'one_time',
    recurring: recurring ? { interval_count: 1, ...recurring } : null,
    currency_options: { ...currency_options, [rest.currency]: { unit_amount: rest.unit_amount } },
  });
}

function createCoupon(account: Account, params) {
  if ('amount_off' in params === 'percent_off' in params)
    throw new Refusal('You must pass exactly one of `amount_off` and `percent_off`.');
  if ('amount_off' in params && !params.currency)
    throw new Refusal('You must pass `currency` with `amount_off`.', { param: 'currency' });
  const defaults = { amount_off: null, percent_off: null, currency: null, max_redemptions: null };
  return account.create('coupon', {
    ...defaults,
    duration: 'once',
    times_redeemed: 0,
    valid: true,
    ...params,
  });
}

/** Each route's parameters, and what it does with them and the id in its path. */
export const catalogueApi = (account: Account) => ({
  'POST /products': [
    fields({ name: text }, { ...product, id: text }),
    (params) => account.create('product', { active: true, description: null, ...params }),
  ],
  'GET /products': [
    fields({}, { ...paging, active: flag, ids: z.array(text) }),
    ({ ids, ...params }) => account.list('product', params, ({ id }) => ids?.includes(id) ?? true),
  ],
  'GET /products/:id': [fields({}), (_, id) => account.get('product', id)],
  'POST /products/:id': [fields({}, product), (params, id) => account.update('product', id, params)],

  'POST /prices': [
    fields(
      { currency, product: text, unit_amount: amount },
      { ...price, recurring: fields({ interval: z.literal('month') }) },
    ),
    (params) => createPrice(account, params),
  ],
  'GET /prices': [
    fields({}, { ...paging, active: flag, product: text, lookup_keys: z.array(text).max(10) }),
    ({ lookup_keys, ...params }) =>
      account.list('price', params, ({ lookup_key }) => lookup_keys?.includes(lookup_key) ?? true),
  ],
  'GET /prices/:id': [fields({}), (_, id) => account.get('price', id)],
  'POST /prices/:id': [
    fields({}, price),
    (params, id) => account.update('price', id, takeLookupKey(account, params, id)),
  ],

  'POST /coupons': [
    fields(
      {},
      {
        id: text,
        name: text.max(40),
        amount_off: amount.pipe(z.number().min(1)),
        percent_off: integer.pipe(z.number().min(1).max(100)),
        currency,
        duration: z.enum(['once', 'forever']),
        max_redemptions: integer,
        redeem_by: integer,
        metadata,
      },
    ),
    (params) => createCoupon(account, params),
  ],
  'GET /coupons/:id': [fields({}), (_, id) => account.get('coupon', id)],
  'DELETE /coupons/:id': [
    fields({}),
    (_, id) => ({ id, object: 'coupon', deleted: account.update('coupon', id, { deleted: true }).deleted }),
  ],
});
