import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Account } from './account.ts';
import { completeCheckout } from './checkout.ts';
import { pricesOnOffer } from './portal-api.ts';
import { cancelNow, changePrice, isLive, payOverdue, scheduleCancellation } from './subscriptions.ts';

const page = (title: string, lines: string[], buttons: string[], back?: string) => html`<!doctype html>
  <html lang="en"><title>${title}</title><h1>${title}</h1>
  ${lines.map((line) => html`<p>${line}</p>`)}
  <form method="post">${buttons.map((label) => html`<button name="press" value="${label}">${label}</button>`)}</form>
  ${back && html`<a href="${back}">Back</a>`}</html>`;

const money = (amount: number, currency: string) =>
  `${currency === 'jpy' ? amount : (amount / 100).toFixed(2)} ${currency.toUpperCase()}`;

/** What the portal lets her do now, by the label of its button. */
function portalActions(account: Account, { customer, configuration, flow }) {
  const { features } = account.get('billing_portal.configuration', configuration);
  const subscription = account.all('subscription', { customer }).find(isLive);
  if (!subscription) return {};
  const switchTo = (id: string) => () => changePrice(account, subscription, account.get('price', id));
  if (flow?.subscription_update_confirm)
    return { Confirm: switchTo(flow.subscription_update_confirm.items[0].price) };

  const actions = {};
  for (const id of pricesOnOffer(features).filter((each) => each !== subscription.items.data[0].price.id))
    actions[`Switch to ${account.lookUp(account.lookUp(id).product).name}`] = switchTo(id);
  if (subscription.status === 'past_due' && features.payment_method_update?.enabled)
    actions['Update payment method'] = () => payOverdue(account, subscription);
  if (features.subscription_cancel?.enabled)
    actions[subscription.cancel_at ? 'Renew plan' : 'Cancel plan'] = () =>
      features.subscription_cancel.mode === 'immediately'
        ? cancelNow(account, subscription)
        : scheduleCancellation(account, subscription, !subscription.cancel_at, { byPortal: true });
  return actions;
}

/** Stand-ins for the pages that Stripe hosts. */
export function hostedPages(account: Account) {
  return new Hono()
    .get('/checkout/:id', (c) => {
      const { line_items, amount_total, currency, status, cancel_url } = account.get(
        'checkout.session',
        c.req.param('id'),
      );
      const lines = line_items.data.map(
        (line) => `${line.description}: ${money(line.amount_subtotal, currency)}`,
      );
      const total =
        status === 'open' ? `Due today: ${money(amount_total, currency)}` : `This session is ${status}.`;
      return c.html(page('Checkout', [...lines, total], status === 'open' ? ['Pay'] : [], cancel_url));
    })
    .post('/checkout/:id', (c) => {
      const { id, success_url } = completeCheckout(account, c.req.param('id'));
      return c.redirect(success_url.replace('{CHECKOUT_SESSION_ID}', id), 303);
    })
    .get('/portal/:id', (c) => {
      const session = account.get('billing_portal.session', c.req.param('id'));
      return c.html(
        page('Customer portal', [], Object.keys(portalActions(account, session)), session.return_url),
      );
    })
    .post('/portal/:id', async (c) => {
      const session = account.get('billing_portal.session', c.req.param('id'));
      const action = portalActions(account, session)[(await c.req.parseBody()).press];
      if (!action) return c.text('The portal does not offer that.', 400);
      action();
      const { after_completion } = session.flow ?? {};
      session.flow = null;
      return c.redirect(after_completion?.redirect.return_url ?? session.url, 303);
    })
    .get('/invoice/:id', (c) => {
      const { number, status, amount_due, currency } = account.get('invoice', c.req.param('id'));
      return c.html(page(`Invoice ${number}`, [money(amount_due, currency), status], []));
    });
}
