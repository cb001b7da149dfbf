import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { dailyCapSchema, photorealReportSchema } from '../../../../src/domain/api/admin-photoreal.ts';
import { limitBody } from '../../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../../platform/http/openapi.ts';
import type { Services } from '../../../services.ts';
import { ACCOUNT_SECURITY } from '../../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../../staff/admin-routes.ts';
import { setCap } from '../daily-limits.ts';
import { reportUsage } from './report.ts';

const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };

const reportRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/photoreal`,
  operationId: 'getPhotorealUsage',
  summary: "Read the image provider's use by day, its failures by cause, and the cap",
  responses: { 200: json('The report', photorealReportSchema), ...errorResponses(...ADMIN_ERRORS) },
});

const capRoute = createRoute({
  ...common,
  method: 'post',
  path: `${ADMIN_PATH}/photoreal/cap`,
  operationId: 'setPhotorealCap',
  summary: 'Set how many calls the image provider may be sent in a day',
  middleware: limitBody(1024),
  request: { body: jsonBody(dailyCapSchema) },
  responses: {
    204: { description: 'It holds from the next call' },
    ...errorResponses(...ADMIN_ERRORS, 'too-large'),
  },
});

export function photorealAdminRoutes(services: Pick<Services, 'database' | 'photoreal'>): OpenAPIHono {
  return createRouter()
    .openapi(reportRoute, async (c) => c.json(await reportUsage(services), 200))
    .openapi(capRoute, async (c) => {
      await setCap(services.database, c.get('adminId'), c.req.valid('json').cap);
      return c.body(null, 204);
    });
}
