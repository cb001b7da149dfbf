import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import {
  followUpChangeSchema,
  followUpQuerySchema,
  followUpSchema,
  newFollowUpSchema,
} from '../../../src/domain/api/admin-follow-ups.ts';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, idParams, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { addFollowUp, changeFollowUp } from './changes.ts';
import { listFollowUps } from './list.ts';

const PATH = `${ADMIN_PATH}/follow-ups`;

const listRoute = createRoute({
  ...STAFF_READ,
  path: PATH,
  operationId: 'listFollowUps',
  summary: 'Find follow-ups, the soonest due first',
  request: { query: followUpQuerySchema },
  responses: answers('A page of follow-ups', pageSchema(followUpSchema)),
});

const addRoute = createRoute({
  ...STAFF_CHANGE,
  path: PATH,
  operationId: 'addFollowUp',
  summary: 'Keep something in view until a day',
  request: { body: jsonBody(newFollowUpSchema) },
  responses: done('It is kept', 'not-found'),
});

const changeRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/{id}`,
  operationId: 'changeFollowUp',
  summary: 'Reword a follow-up, move it, mark it done or open it again',
  request: { params: idParams, body: jsonBody(followUpChangeSchema) },
  responses: done('It is changed', 'not-found'),
});

export function followUpRoutes({ database }: Services): OpenAPIHono {
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listFollowUps(database, c.req.valid('query')), 200))
    .openapi(addRoute, async (c) => {
      await addFollowUp(database, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    })
    .openapi(changeRoute, async (c) => {
      await changeFollowUp(
        database,
        { actorId: c.get('adminId'), ...c.req.valid('param') },
        c.req.valid('json'),
      );
      return c.body(null, 204);
    });
}
