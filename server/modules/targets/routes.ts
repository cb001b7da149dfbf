import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  targetReportSchema,
  targetsSchema,
  waitQuerySchema,
  waitSchema,
} from '../../../src/domain/api/admin-targets.ts';
import { DAY_MS } from '../../platform/database/time.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { adoptWaits } from './adopt-waits.ts';
import { listWaits, reportTargets } from './report.ts';
import { setTargets } from './targets.ts';

const reportRoute = createRoute({
  ...STAFF_READ,
  path: `${ADMIN_PATH}/targets`,
  operationId: 'getTargets',
  summary: 'Read the response and delivery targets by plan, and how often they were met',
  responses: answers('The targets and their record', targetReportSchema),
});

const setRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${ADMIN_PATH}/targets`,
  operationId: 'setTargets',
  summary: 'Set the targets for waits that begin from now',
  request: { body: jsonBody(targetsSchema) },
  responses: done('They are set'),
});

const waitsRoute = createRoute({
  ...STAFF_READ,
  path: `${ADMIN_PATH}/waits`,
  operationId: 'listWaits',
  summary: 'See who is waiting for an answer, a quote or a gown, the soonest due first',
  request: { query: waitQuerySchema },
  responses: answers('A page of waits', pageSchema(waitSchema)),
});

export function targetRoutes(services: Services): OpenAPIHono {
  const { database, background } = services;
  background.repeat('Timing older work', DAY_MS, (stopping) => adoptWaits(services, stopping));
  return createRouter()
    .openapi(reportRoute, async (c) => c.json(await reportTargets(database), 200))
    .openapi(waitsRoute, async (c) => c.json(await listWaits(database, c.req.valid('query')), 200))
    .openapi(setRoute, async (c) => {
      await setTargets(database, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    });
}
