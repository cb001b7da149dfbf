import { Hono } from 'hono';
import type { Account } from './account.ts';
import { catalogueApi } from './catalogue-api.ts';
import { checkoutApi } from './checkout-api.ts';
import { customerApi } from './customer-api.ts';
import { portalApi } from './portal-api.ts';
import { refundApi } from './refund-api.ts';
import { decodeForm, present, Refusal, readParams } from './wire.ts';

export interface Failure {
  /** Matched against, say, `POST /v1/refunds`. */
  call?: RegExp;
  status?: number;
  /** The call takes effect, and only its answer is lost. */
  afterEffect?: boolean;
}

const answer = (body: object, status = 200, headers = {}) => Response.json(body, { status, headers });

export function createApi(account: Account, secretKey: string) {
  const calls = [];
  const failures: Failure[] = [];
  const remembered = new Map();
  const app = new Hono();

  /** Stripe keeps the first result under a key, and refuses the key for any other request. */
  function once(key: string | undefined, request: string, work: () => object) {
    const earlier = key && remembered.get(key);
    if (earlier && earlier.request !== request)
      throw new Refusal(
        'Keys for idempotent requests can only be used with the same parameters they were first used with.',
        { type: 'idempotency_error' },
      );
    const body = earlier ? earlier.body : work();
    if (key) remembered.set(key, { request, body });
    return answer(body, 200, earlier ? { 'Idempotent-Replayed': 'true' } : {});
  }

  app.use(async (c, next) => {
    if (c.req.header('Authorization') !== `Bearer ${secretKey}`)
      throw new Refusal('Invalid API Key provided.', {}, 401);
    const call = `${c.req.method} ${c.req.path}`;
    const form = c.req.method === 'POST' ? await c.req.text() : new URL(c.req.url).search;
    c.set('params', decodeForm(form));
    calls.push({ call, params: c.get('params'), idempotencyKey: c.req.header('Idempotency-Key') });

    const at = failures.findIndex((each) => each.call?.test(call) ?? true);
    if (at < 0) return next();
    const [{ status = 500, afterEffect }] = failures.splice(at, 1);
    if (afterEffect) await next();
    const { body } = new Refusal(
      'The double was told to fail this call.',
      status >= 500 ? { type: 'api_error' } : {},
    );
    c.res = answer(body, status, { 'Stripe-Should-Retry': 'false' });
  });

  for (const routesOf of [catalogueApi, customerApi, checkoutApi, portalApi, refundApi]) {
    for (const [route, [schema, handle]] of Object.entries(routesOf(account))) {
      const [method, path] = route.split(' ');
      app.on(method, path, (c) => {
        const { expand, ...params } = c.get('params');
        const key = method === 'POST' ? c.req.header('Idempotency-Key') : undefined;
        return once(key, JSON.stringify([c.req.path, params]), () =>
          present(handle(readParams(schema, params), c.req.param('id')), expand, account.lookUp),
        );
      });
    }
  }

  app.all('*', (c) => {
    throw new Refusal(`Unrecognized request URL (${c.req.method}: ${c.req.path}).`, {}, 404);
  });
  app.onError((error) => {
    if (error instanceof Refusal) return answer(error.body, error.status);
    throw error;
  });
  return { app, calls, failures };
}
