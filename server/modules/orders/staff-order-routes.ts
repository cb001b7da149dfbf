import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  boardSchema,
  orderQuerySchema,
  shownPicturesSchema,
  staffOrderSchema,
} from '../../../src/domain/api/admin-orders.ts';
import { orderIdSchema } from '../../../src/domain/orders/parts.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { describeOrder, listOrders, readBoard } from './staff-lists.ts';
import { showPictures } from './staff-pictures.ts';

const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const params = z.object({ id: orderIdSchema });

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/orders`,
  operationId: 'listOrders',
  summary: 'Find orders by number, title, name or address, newest first',
  request: { query: orderQuerySchema },
  responses: {
    200: json('A page of orders', pageSchema(staffOrderSchema)),
    ...errorResponses(...ADMIN_ERRORS),
  },
});

const boardRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/production`,
  operationId: 'getBoard',
  summary: 'The orders from ready to cut to shipped, the soonest due first',
  responses: { 200: json('The board', boardSchema), ...errorResponses(...ADMIN_ERRORS) },
});

const readRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/orders/{id}`,
  operationId: 'getOrder',
  summary: 'Read an order',
  request: { params },
  responses: { 200: json('The order', staffOrderSchema), ...errorResponses(...ADMIN_ERRORS, 'not-found') },
});

const picturesRoute = createRoute({
  ...common,
  method: 'post',
  path: `${ADMIN_PATH}/orders/{id}/pictures`,
  operationId: 'showOrderPictures',
  summary: "Look at an order's pictures and its claims' photos, which the audit log notes",
  request: { params },
  responses: {
    200: json('Signed links', shownPicturesSchema),
    ...errorResponses(...ADMIN_ERRORS, 'not-found'),
  },
});

export function staffOrderRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listOrders(database, c.req.valid('query')), 200))
    .openapi(boardRoute, async (c) => c.json(await readBoard(database), 200))
    .openapi(readRoute, async (c) => c.json(await describeOrder(database, c.req.valid('param').id), 200))
    .openapi(picturesRoute, async (c) => {
      const { id } = c.req.valid('param');
      return c.json(await showPictures(services, { subject: 'order', id, actorId: c.get('adminId') }), 200);
    });
}
