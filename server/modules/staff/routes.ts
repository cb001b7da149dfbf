import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { firstAdminSchema } from '../../../src/domain/api/admin-users.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';
import { claimFirstAdmin } from './first-admin.ts';
import { userRoutes } from './user-routes.ts';

const firstAdminRoute = createRoute({
  method: 'post',
  path: `${ACCOUNT_PATH}/first-admin`,
  operationId: 'becomeFirstAdmin',
  summary: 'Become the first admin, with the token that the server printed as it started',
  tags: ['Staff'],
  security: ACCOUNT_SECURITY,
  middleware: limitBody(1024),
  request: { params: accountParams, body: jsonBody(firstAdminSchema) },
  responses: {
    204: { description: 'The account is an admin, and the link is spent' },
    ...errorResponses(...ACCOUNT_ERRORS, 'invalid-link', 'too-large'),
  },
});

export function staffRoutes(services: Services): OpenAPIHono {
  const router = createRouter();
  router.route('/', userRoutes(services));
  return router.openapi(firstAdminRoute, async (c) => {
    await claimFirstAdmin(services.database, c.req.valid('param').accountId, c.req.valid('json').token);
    return c.body(null, 204);
  });
}
