import { z } from 'zod';
import { type Account, newId } from './account.ts';
import { isLive } from './subscriptions.ts';
import { fields, flag, integer, metadata, paging, Refusal, text } from './wire.ts';

const feature = (options = {}) => fields({ enabled: flag }, options);
const proration_behavior = z.enum(['always_invoice', 'create_prorations', 'none']);
const features = fields(
  {},
  {
    customer_update: feature({
      allowed_updates: z.array(z.enum(['address', 'email', 'name', 'phone', 'shipping', 'tax_id'])),
    }),
    invoice_history: feature(),
    payment_method_update: feature(),
    subscription_cancel: feature({ mode: z.enum(['at_period_end', 'immediately']), proration_behavior }),
    subscription_update: feature({
      default_allowed_updates: z.array(z.enum(['price', 'promotion_code', 'quantity'])),
      products: z.array(fields({ product: text, prices: z.array(text) })),
      proration_behavior,
      trial_update_behavior: z.enum(['continue_trial', 'end_trial']),
    }),
  },
);
const configuration = {
  features,
  name: text,
  default_return_url: z.url(),
  business_profile: fields(
    {},
    { headline: text.max(60), privacy_policy_url: z.url(), terms_of_service_url: z.url() },
  ),
  metadata,
};
const flowData = fields(
  {
    type: z.enum([
      'payment_method_update',
      'subscription_cancel',
      'subscription_update',
      'subscription_update_confirm',
    ]),
  },
  {
    after_completion: fields({ type: z.literal('redirect'), redirect: fields({ return_url: z.url() }) }),
    subscription_cancel: fields({ subscription: text }),
    subscription_update: fields({ subscription: text }),
    subscription_update_confirm: fields({
      subscription: text,
      items: z.array(fields({ id: text, price: text }, { quantity: integer })).length(1),
    }),
  },
);

export const pricesOnOffer = ({ subscription_update: update }) =>
  update?.enabled ? (update.products ?? []).flatMap(({ prices }) => prices) : [];

function checkFlow(account: Account, flow, customer: string, allowed) {
  if (flow.type === 'payment_method_update') return;
  if (!flow[flow.type]) throw new Refusal(`Missing required param: flow_data[${flow.type}].`);
  const { subscription: id, items } = flow[flow.type];
  const subscription = account.get('subscription', id, 'flow_data');
  if (subscription.customer !== customer || !isLive(subscription))
    throw new Refusal(`${id} is not a live subscription of ${customer}.`);
  if (!allowed[flow.type.replace('_confirm', '')]?.enabled)
    throw new Refusal(`The portal configuration does not enable ${flow.type}.`);
  if (!items) return;
  const [current] = subscription.items.data;
  if (items[0].id !== current.id) throw new Refusal(`No such subscription item: '${items[0].id}'`);
  if (items[0].price === current.price.id) throw new Refusal('There are no changes to confirm.');
  if (!pricesOnOffer(allowed).includes(items[0].price))
    throw new Refusal(`The portal configuration does not include the price ${items[0].price}.`);
}

function createSession(account: Account, { flow_data: flow = null, ...params }) {
  account.get('customer', params.customer, 'customer');
  // Only Stripe's dashboard makes a default configuration.
  if (!params.configuration)
    throw new Refusal(
      'No configuration provided and your test mode default configuration has not been created.',
    );
  const { features: allowed } = account.get(
    'billing_portal.configuration',
    params.configuration,
    'configuration',
  );
  if (flow) checkFlow(account, flow, params.customer, allowed);
  const id = newId('bps');
  return account.create('billing_portal.session', {
    id,
    return_url: null,
    ...params,
    flow,
    url: `${account.url}/portal/${id}`,
  });
}

function checkPrices(account: Account, params) {
  for (const id of pricesOnOffer(params.features ?? {})) account.get('price', id, 'features');
  return params;
}

export const portalApi = (account: Account) => ({
  'POST /billing_portal/configurations': [
    fields({ features }, configuration),
    (params) =>
      account.create('billing_portal.configuration', {
        active: true,
        is_default: false,
        ...checkPrices(account, params),
      }),
  ],
  'GET /billing_portal/configurations': [
    fields({}, { ...paging, active: flag, is_default: flag }),
    (params) => account.list('billing_portal.configuration', params),
  ],
  'POST /billing_portal/configurations/:id': [
    fields({}, { ...configuration, active: flag }),
    (params, id) => account.update('billing_portal.configuration', id, checkPrices(account, params)),
  ],
  'POST /billing_portal/sessions': [
    fields({ customer: text }, { configuration: text, return_url: z.url(), flow_data: flowData }),
    (params) => createSession(account, params),
  ],
});
