import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  makerDetailSchema,
  makerFieldsSchema,
  makerQuerySchema,
  makerSchema,
  makerStatusSchema,
} from '../../../src/domain/api/admin-makers.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, idParams, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { describeMaker, listMakers, saveMaker, setMakerStatus } from './makers.ts';
import { makingRoutes } from './making-routes.ts';

const PATH = `${ADMIN_PATH}/makers`;

const listRoute = createRoute({
  ...STAFF_READ,
  path: PATH,
  operationId: 'listMakers',
  summary: 'Find makers by name, place or skill',
  request: { query: makerQuerySchema },
  responses: answers('A page of makers', pageSchema(makerSchema)),
});

const readRoute = createRoute({
  ...STAFF_READ,
  path: `${PATH}/{id}`,
  operationId: 'getMaker',
  summary: 'Read a maker, with the gowns it has in hand',
  request: { params: idParams },
  responses: answers('The maker', makerDetailSchema, 'not-found'),
});

const saveRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/{id}`,
  operationId: 'saveMaker',
  summary: 'Add a maker under an id of your choosing, or change one',
  request: { params: idParams, body: jsonBody(makerFieldsSchema) },
  responses: done('It is saved'),
});

const statusRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/{id}/status`,
  operationId: 'setMakerStatus',
  summary: 'Archive a maker that has no gown in hand, or restore one',
  request: { params: idParams, body: jsonBody(makerStatusSchema) },
  responses: done('It has that status now', 'not-found', 'wrong-state'),
});

export function makerRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  const router = createRouter();
  router.route('/', makingRoutes(services));
  return router
    .openapi(listRoute, async (c) => c.json(await listMakers(database, c.req.valid('query')), 200))
    .openapi(readRoute, async (c) => c.json(await describeMaker(database, c.req.valid('param').id), 200))
    .openapi(saveRoute, async (c) => {
      await saveMaker(database, { actorId: c.get('adminId'), ...c.req.valid('param') }, c.req.valid('json'));
      return c.body(null, 204);
    })
    .openapi(statusRoute, async (c) => {
      const { status } = c.req.valid('json');
      await setMakerStatus(database, { actorId: c.get('adminId'), ...c.req.valid('param') }, status);
      return c.body(null, 204);
    });
}
