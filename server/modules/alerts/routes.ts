import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { alertQuerySchema, alertSchema, readAlertsSchema } from '../../../src/domain/api/admin-alerts.ts';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import { DAY_MS } from '../../platform/database/time.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { clearOldAlerts, listAlerts, markAlerts } from './alerts.ts';

const listRoute = createRoute({
  ...STAFF_READ,
  path: `${ADMIN_PATH}/alerts`,
  operationId: 'listAlerts',
  summary: 'Read the alerts for staff, newest first',
  request: { query: alertQuerySchema },
  responses: answers('A page of alerts', pageSchema(alertSchema)),
});

const markRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${ADMIN_PATH}/alerts/read`,
  operationId: 'markAlerts',
  summary: 'Mark one alert read or unread, or all up to a time read, for the caller alone',
  request: { body: jsonBody(readAlertsSchema) },
  responses: done('They are marked'),
});

export function alertRoutes({ database, background }: Services): OpenAPIHono {
  background.repeat('Clearing old alerts', DAY_MS, () => clearOldAlerts(database));
  return createRouter()
    .openapi(listRoute, async (c) =>
      c.json(await listAlerts(database, c.get('adminId'), c.req.valid('query')), 200),
    )
    .openapi(markRoute, async (c) => {
      await markAlerts(database, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    });
}
