import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { serviceStatesSchema } from '../../../src/domain/api/admin-services.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { describeServices } from './service-states.ts';

const servicesRoute = createRoute({
  method: 'get',
  path: `${ADMIN_PATH}/services`,
  operationId: 'describeServices',
  summary: "Read each service's state, from our own records",
  tags: ['Staff'],
  security: ACCOUNT_SECURITY,
  responses: { 200: json('Their states', serviceStatesSchema), ...errorResponses(...ADMIN_ERRORS) },
});

export function serviceStateRoutes(services: Services): OpenAPIHono {
  return createRouter().openapi(servicesRoute, async (c) =>
    c.json({ services: await describeServices(services) }, 200),
  );
}
