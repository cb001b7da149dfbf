import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { listQuerySchema, pageSchema } from '../../../src/domain/api/admin-list.ts';
import { staffWebhookSchema } from '../../../src/domain/api/admin-payments.ts';
import { STRIPE_WEBHOOK_PATH } from '../../../src/domain/api/billing.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import type { PaymentContext } from '../payments/context.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { listFailedWebhooks } from './staff-lists.ts';
import { receiveWebhook, retryWebhook } from './stripe/webhooks.ts';

const MAX_EVENT_BYTES = 1024 * 1024;
const staff = { tags: ['Staff'], security: ACCOUNT_SECURITY };

const receiveRoute = createRoute({
  method: 'post',
  path: STRIPE_WEBHOOK_PATH,
  operationId: 'receiveStripeEvent',
  summary: 'Where Stripe sends its events, signed in the Stripe-Signature header',
  tags: ['Billing'],
  middleware: limitBody(MAX_EVENT_BYTES),
  responses: {
    200: json('Applied, now or before, or of no concern to us', z.object({ received: z.literal(true) })),
    ...errorResponses('bad-signature', 'not-set-up', 'too-large', 'service-failed'),
  },
});

const listRoute = createRoute({
  ...staff,
  method: 'get',
  path: `${ADMIN_PATH}/webhooks`,
  operationId: 'listFailedWebhooks',
  summary: "List Stripe's events that could not be applied, newest first",
  request: { query: listQuerySchema },
  responses: {
    200: json('A page of events', pageSchema(staffWebhookSchema)),
    ...errorResponses(...ADMIN_ERRORS),
  },
});

const retryRoute = createRoute({
  ...staff,
  method: 'post',
  path: `${ADMIN_PATH}/webhooks/{eventId}/retry`,
  operationId: 'retryWebhook',
  summary: 'Apply a failed event again',
  request: { params: z.object({ eventId: z.string().max(255) }) },
  responses: {
    204: { description: 'It is applied' },
    ...errorResponses(...ADMIN_ERRORS, 'not-found', 'service-failed'),
  },
});

export function webhookRoutes(context: PaymentContext): OpenAPIHono {
  const { database } = context;
  return createRouter()
    .openapi(receiveRoute, async (c) => {
      await receiveWebhook(
        context,
        Buffer.from(await c.req.arrayBuffer()),
        c.req.header('Stripe-Signature') ?? '',
      );
      return c.json({ received: true as const }, 200);
    })
    .openapi(listRoute, async (c) => c.json(await listFailedWebhooks(database, c.req.valid('query')), 200))
    .openapi(retryRoute, async (c) => {
      await retryWebhook(context, c.req.valid('param').eventId, c.get('adminId'));
      return c.body(null, 204);
    });
}
