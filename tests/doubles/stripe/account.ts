import { randomBytes } from 'node:crypto';
import { Refusal } from './wire.ts';

const PREFIXES = {
  customer: 'cus',
  customer_balance_transaction: 'cbtxn',
  product: 'prod',
  price: 'price',
  coupon: 'co',
  'billing_portal.configuration': 'bpc',
  'billing_portal.session': 'bps',
  'checkout.session': 'cs_test',
  subscription: 'sub',
  invoice: 'in',
  invoice_payment: 'inpay',
  payment_intent: 'pi',
  charge: 'ch',
  refund: 're',
  dispute: 'dp',
};
export type Kind = keyof typeof PREFIXES;

export const DAY = 86_400;
export const now = () => Math.floor(Date.now() / 1000);
export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;
export const listOf = (data, has_more = false) => ({ object: 'list', data, has_more });

/** Everything that one Stripe account holds. */
export class Account {
  readonly #objects = new Map();
  /** Where the hosted pages are. */
  url = '';

  constructor(readonly emit: (type: string, object: object) => void) {}

  create(kind: Kind, { id = newId(PREFIXES[kind]), ...rest }) {
    if (this.#objects.has(id))
      throw new Refusal(`That ${kind} already exists.`, { code: 'resource_already_exists' });
    const object = { id, object: kind, created: now(), livemode: false, metadata: {}, ...rest };
    this.#objects.set(id, object);
    return object;
  }

  lookUp = (id: string) => this.#objects.get(id);

  /** Refuses as Stripe does: 404 for an id in the path, 400 for one in `param`. */
  get(kind: Kind, id: string, param?: string) {
    const object = this.#objects.get(id);
    if (object?.object === kind && !object.deleted) return object;
    const details = { code: 'resource_missing', param: param ?? 'id' };
    throw new Refusal(`No such ${kind}: '${id}'`, details, param ? 400 : 404);
  }

  /** Those whose fields equal the given ones, newest first. */
  all(kind: Kind, where = {}) {
    const matches = (object) => Object.entries(where).every(([key, value]) => object[key] === value);
    return [...this.#objects.values()]
      .filter((object) => object.object === kind && !object.deleted && matches(object))
      .reverse();
  }

  list(kind: Kind, { limit = 10, starting_after, ...where }, keep = (_object) => true) {
    const all = this.all(kind, where).filter(keep);
    const rest = all.slice(all.findIndex(({ id }) => id === starting_after) + 1);
    return listOf(rest.slice(0, limit), rest.length > limit);
  }

  update(kind: Kind, id: string, { metadata, ...changes }) {
    const object = this.get(kind, id);
    return Object.assign(object, changes, { metadata: { ...object.metadata, ...metadata } });
  }

  /** A negative amount is credit. The first entry sets the customer's currency. */
  adjustBalance(customer, entry) {
    const ending_balance = entry.amount - (customer.invoice_credit_balance[entry.currency] ?? 0);
    customer.invoice_credit_balance[entry.currency] = 0 - ending_balance;
    customer.currency ??= entry.currency;
    if (customer.currency === entry.currency) customer.balance = ending_balance;
    const defaults = { type: 'adjustment', description: null, invoice: null };
    return this.create('customer_balance_transaction', {
      ...defaults,
      ...entry,
      customer: customer.id,
      ending_balance,
    });
  }
}

export function amountIn(price, currency: string) {
  const option = price.currency === currency ? price : price.currency_options?.[currency];
  if (!option) throw new Refusal(`The price ${price.id} does not support the currency ${currency}.`);
  return option.unit_amount;
}

export function discountOn(subtotal: number, coupon) {
  if (!coupon) return 0;
  return Math.min(subtotal, coupon.amount_off ?? Math.round((subtotal * coupon.percent_off) / 100));
}
