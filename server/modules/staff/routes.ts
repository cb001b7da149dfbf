import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { firstAdminSchema } from '../../../src/domain/api/admin-users.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, jsonBody } from '../../platform/http/openapi.ts';
import { inTurns } from '../../platform/in-turns.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';
import { tallySomeDesigns } from './analytics/design-tally.ts';
import { exportRoutes } from './exports/routes.ts';
import { claimFirstAdmin } from './first-admin.ts';
import { inquiryRoutes } from './inbox/inquiry-routes.ts';
import { waitlistRoutes } from './inbox/waitlist-routes.ts';
import { overviewRoutes } from './overview-routes.ts';
import { standingRoutes } from './standing-routes.ts';
import { userRoutes } from './user-routes.ts';
import { indexSomeWords } from './word-index/keep-words.ts';

const REST_MS = 30_000;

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
  const { database, background } = services;
  background.repeat('Indexing words', REST_MS, (stopping) =>
    inTurns(() => indexSomeWords(database), stopping),
  );
  background.repeat('Counting designs', REST_MS, (stopping) =>
    inTurns(() => tallySomeDesigns(database), stopping),
  );

  const router = createRouter();
  for (const routes of [overviewRoutes, userRoutes, standingRoutes, inquiryRoutes, waitlistRoutes])
    router.route('/', routes(services));
  router.route('/', exportRoutes(database));
  return router.openapi(firstAdminRoute, async (c) => {
    await claimFirstAdmin(database, c.req.valid('param').accountId, c.req.valid('json').token);
    return c.body(null, 204);
  });
}
