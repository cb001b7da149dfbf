import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import {
  orderRefundSchema,
  receiptSchema,
  staffOrderRequestSchema,
} from '../../../src/domain/api/admin-orders.ts';
import { orderIdSchema } from '../../../src/domain/orders/parts.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, jsonBody } from '../../platform/http/openapi.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import type { Key, OrderContext } from './context.ts';
import { recordInstalment } from './instalments.ts';
import { workOrder } from './order-steps.ts';
import { refundOrder } from './refunds.ts';
import { keyOf } from './stored.ts';

const ORDER_PATH = `${ADMIN_PATH}/orders/{id}`;
const params = z.object({ id: orderIdSchema });
const common = {
  method: 'post' as const,
  tags: ['Staff'],
  security: ACCOUNT_SECURITY,
  middleware: limitBody(16 * 1024),
  responses: {
    204: { description: 'It is done' },
    ...errorResponses(
      ...ADMIN_ERRORS,
      'not-found',
      'wrong-state',
      'key-reused',
      'too-large',
      'service-failed',
    ),
  },
};

const stepRoute = createRoute({
  ...common,
  path: `${ORDER_PATH}/steps`,
  operationId: 'workOrder',
  summary: 'Move an order on, ship, reschedule or cancel it, or resolve a claim',
  request: { params, body: jsonBody(staffOrderRequestSchema) },
});

const receiptRoute = createRoute({
  ...common,
  path: `${ORDER_PATH}/payments`,
  operationId: 'recordInstalment',
  summary: 'Record that the deposit or the balance has arrived',
  request: { params, body: jsonBody(receiptSchema) },
});

const refundRoute = createRoute({
  ...common,
  path: `${ORDER_PATH}/refunds`,
  operationId: 'refundOrder',
  summary: 'Refund a cancelled order, or a shipped one under the guarantee',
  request: { params, body: jsonBody(orderRefundSchema) },
});

export function staffWorkRoutes(context: OrderContext): OpenAPIHono {
  const find = ({ id }: { id: string }): Promise<Key> => keyOf(context.database, 'order', id);
  return createRouter()
    .openapi(stepRoute, async (c) => {
      const key = await find(c.req.valid('param'));
      await workOrder(context, key, { ...c.req.valid('json'), actorId: c.get('adminId') });
      return c.body(null, 204);
    })
    .openapi(receiptRoute, async (c) => {
      const key = await find(c.req.valid('param'));
      await recordInstalment(context, key, { ...c.req.valid('json'), actorId: c.get('adminId') });
      return c.body(null, 204);
    })
    .openapi(refundRoute, async (c) => {
      const key = await find(c.req.valid('param'));
      await refundOrder(context, key, { ...c.req.valid('json'), actorId: c.get('adminId') });
      return c.body(null, 204);
    });
}
