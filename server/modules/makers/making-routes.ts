import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { assignSchema, makingSchema, sendPackSchema } from '../../../src/domain/api/admin-makers.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, idParams, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { assignMaker, describeMaking } from './assignments.ts';
import { sendTechPack } from './send-tech-pack.ts';

const ORDER_PATH = `${ADMIN_PATH}/orders/{id}`;

const readRoute = createRoute({
  ...STAFF_READ,
  path: `${ORDER_PATH}/maker`,
  operationId: 'getOrderMaker',
  summary: "Read an order's maker, the makers it could go to, and the tech packs sent",
  request: { params: idParams },
  responses: answers('How it is being made', makingSchema, 'not-found'),
});

const assignRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${ORDER_PATH}/maker`,
  operationId: 'assignMaker',
  summary: 'Give an order to a maker, or to none',
  request: { params: idParams, body: jsonBody(assignSchema) },
  responses: done('That is its maker now', 'not-found', 'wrong-state'),
});

const sendRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${ORDER_PATH}/dispatches`,
  operationId: 'sendTechPack',
  summary: 'Mail the approved tech pack to the maker, or note that it went by hand',
  request: { params: idParams, body: jsonBody(sendPackSchema) },
  responses: done('It is queued or noted', 'not-found', 'wrong-state', 'not-set-up'),
});

export function makingRoutes(services: Services): OpenAPIHono {
  return createRouter()
    .openapi(readRoute, async (c) => c.json(await describeMaking(services, c.req.valid('param').id), 200))
    .openapi(assignRoute, async (c) => {
      const work = { actorId: c.get('adminId'), orderId: c.req.valid('param').id };
      await assignMaker(services, work, c.req.valid('json').makerId);
      return c.body(null, 204);
    })
    .openapi(sendRoute, async (c) => {
      const work = { actorId: c.get('adminId'), orderId: c.req.valid('param').id };
      await sendTechPack(services, work, c.req.valid('json'));
      return c.body(null, 204);
    });
}
