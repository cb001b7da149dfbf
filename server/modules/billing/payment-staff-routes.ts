import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  creditGrantSchema,
  declineSchema,
  paymentQuerySchema,
  refundSchema,
  staffPaymentSchema,
} from '../../../src/domain/api/admin-payments.ts';
import { idSchema } from '../../../src/domain/id.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { grantCredit } from './credit.ts';
import { listPayments } from './staff-lists.ts';

const PAYMENT_PATH = `${ADMIN_PATH}/payments/{paymentId}`;
const ERRORS = [...ADMIN_ERRORS, 'not-found', 'wrong-state', 'too-large'] as const;
const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const action = { ...common, method: 'post', middleware: limitBody(4096) } as const;
const params = z.object({ paymentId: idSchema });

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/payments`,
  operationId: 'listPayments',
  summary: 'Find payments by name, address, number or status, newest first',
  request: { query: paymentQuerySchema },
  responses: {
    200: json('A page of payments', pageSchema(staffPaymentSchema)),
    ...errorResponses(...ADMIN_ERRORS),
  },
});

const confirmRoute = createRoute({
  ...action,
  path: `${PAYMENT_PATH}/confirm`,
  operationId: 'confirmPayment',
  summary: 'Confirm that a payment by hand has arrived',
  request: { params },
  responses: { 204: { description: 'It is paid' }, ...errorResponses(...ERRORS) },
});

const declineRoute = createRoute({
  ...action,
  path: `${PAYMENT_PATH}/decline`,
  operationId: 'declinePayment',
  summary: 'Decline a request to pay by hand, with a reason that she reads',
  request: { params, body: jsonBody(declineSchema) },
  responses: { 204: { description: 'It is declined' }, ...errorResponses(...ERRORS) },
});

const refundRoute = createRoute({
  ...action,
  path: `${PAYMENT_PATH}/refund`,
  operationId: 'refundPayment',
  summary: 'Refund all or part of a payment',
  request: { params, body: jsonBody(refundSchema) },
  responses: {
    204: { description: 'Stripe has the refund, or one by hand is recorded' },
    ...errorResponses(...ERRORS, 'key-reused', 'not-set-up', 'service-failed'),
  },
});

const creditRoute = createRoute({
  ...action,
  path: `${ADMIN_PATH}/users/{userId}/credits`,
  operationId: 'grantCredit',
  summary: 'Give an account credit towards a plan, in US cents',
  request: { params: z.object({ userId: idSchema }), body: jsonBody(creditGrantSchema) },
  responses: {
    204: { description: 'She has the credit' },
    ...errorResponses(...ADMIN_ERRORS, 'not-found', 'key-reused', 'too-large'),
  },
});

export function paymentStaffRoutes({ database, payments, paymentContext }: Services): OpenAPIHono {
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listPayments(database, c.req.valid('query')), 200))
    .openapi(confirmRoute, async (c) => {
      await payments.confirm({ ...c.req.valid('param'), actorId: c.get('adminId') });
      return c.body(null, 204);
    })
    .openapi(declineRoute, async (c) => {
      await payments.decline({ ...c.req.valid('param'), ...c.req.valid('json'), actorId: c.get('adminId') });
      return c.body(null, 204);
    })
    .openapi(refundRoute, async (c) => {
      await payments.refund({ ...c.req.valid('param'), ...c.req.valid('json'), actorId: c.get('adminId') });
      return c.body(null, 204);
    })
    .openapi(creditRoute, async (c) => {
      const who = { actorId: c.get('adminId'), accountId: c.req.valid('param').userId };
      await grantCredit(paymentContext, who, c.req.valid('json'));
      return c.body(null, 204);
    });
}
