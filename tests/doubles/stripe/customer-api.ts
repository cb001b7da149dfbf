import { z } from 'zod';
import type { Account } from './account.ts';
import { cancelNow, isLive, scheduleCancellation } from './subscriptions.ts';
import { currency, fields, flag, integer, metadata, paging, Refusal, text } from './wire.ts';

const customer = { email: text.max(512), name: z.string().max(256), description: text, metadata };

function deleteCustomer(account: Account, id: string) {
  const gone = account.get('customer', id);
  for (const each of account.all('subscription', { customer: id }).filter(isLive)) cancelNow(account, each);
  gone.deleted = true;
  account.emit('customer.deleted', gone);
  return { id, object: 'customer', deleted: true };
}

function liveSubscription(account: Account, id: string) {
  const subscription = account.get('subscription', id);
  if (isLive(subscription)) return subscription;
  throw new Refusal(`No such subscription: '${id}'`, { code: 'resource_missing', param: 'id' }, 404);
}

export const customerApi = (account: Account) => ({
  'POST /customers': [
    fields({}, customer),
    (params) =>
      account.create('customer', {
        email: null,
        name: null,
        currency: null,
        balance: 0,
        invoice_credit_balance: {},
        ...params,
      }),
  ],
  'GET /customers': [fields({}, { ...paging, email: text }), (params) => account.list('customer', params)],
  'GET /customers/:id': [
    fields({}),
    (_, id) =>
      account.lookUp(id)?.deleted ? { id, object: 'customer', deleted: true } : account.get('customer', id),
  ],
  'POST /customers/:id': [fields({}, customer), (params, id) => account.update('customer', id, params)],
  'DELETE /customers/:id': [fields({}), (_, id) => deleteCustomer(account, id)],

  'POST /customers/:id/balance_transactions': [
    fields({ amount: integer, currency }, { description: text.max(350), metadata }),
    (params, id) => account.adjustBalance(account.get('customer', id), params),
  ],
  'GET /customers/:id/balance_transactions': [
    fields({}, paging),
    (params, id) =>
      account.list('customer_balance_transaction', { ...params, customer: account.get('customer', id).id }),
  ],

  'GET /subscriptions': [
    fields(
      {},
      { ...paging, customer: text, status: z.enum(['all', 'trialing', 'active', 'past_due', 'canceled']) },
    ),
    ({ status, ...params }) =>
      account.list('subscription', params, (each) =>
        status ? ['all', each.status].includes(status) : isLive(each),
      ),
  ],
  'GET /subscriptions/:id': [fields({}), (_, id) => account.get('subscription', id)],
  'POST /subscriptions/:id': [
    fields({ cancel_at_period_end: flag }),
    (params, id) => scheduleCancellation(account, liveSubscription(account, id), params.cancel_at_period_end),
  ],
  'DELETE /subscriptions/:id': [fields({}), (_, id) => cancelNow(account, liveSubscription(account, id))],

  'GET /invoices': [
    fields({}, { ...paging, customer: text, subscription: text, status: z.enum(['open', 'paid', 'void']) }),
    ({ subscription, ...params }) =>
      account.list(
        'invoice',
        params,
        ({ parent }) => !subscription || parent.subscription_details.subscription === subscription,
      ),
  ],
  'GET /invoice_payments': [
    fields({}, { ...paging, invoice: text, status: z.enum(['open', 'paid', 'canceled']) }),
    (params) => account.list('invoice_payment', params),
  ],
  'GET /invoices/:id': [fields({}), (_, id) => account.get('invoice', id)],
});
