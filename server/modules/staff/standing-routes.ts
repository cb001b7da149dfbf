import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { planChangeSchema, suspensionSchema } from '../../../src/domain/api/admin-users.ts';
import { idSchema } from '../../../src/domain/id.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from './admin-routes.ts';
import { reinstate, setPlan, suspend } from './standing.ts';

const USER_PATH = `${ADMIN_PATH}/users/{userId}`;
const common = { tags: ['Staff'], security: ACCOUNT_SECURITY, middleware: limitBody(4096) };
const params = z.object({ userId: idSchema });
const responses = {
  204: { description: 'It is done' },
  ...errorResponses(...ADMIN_ERRORS, 'not-found', 'wrong-state', 'too-large'),
};

const planRoute = createRoute({
  ...common,
  method: 'post',
  path: `${USER_PATH}/plan`,
  operationId: 'setUserPlan',
  summary: 'Put an account on a plan at no charge, unless Stripe bills it',
  request: { params, body: jsonBody(planChangeSchema) },
  responses,
});

const suspendRoute = createRoute({
  ...common,
  method: 'post',
  path: `${USER_PATH}/suspend`,
  operationId: 'suspendUser',
  summary: "End an account's sessions, refuse its sign-ins, and close its links and profile",
  request: { params, body: jsonBody(suspensionSchema) },
  responses,
});

const reinstateRoute = createRoute({
  ...common,
  method: 'post',
  path: `${USER_PATH}/reinstate`,
  operationId: 'reinstateUser',
  summary: 'Undo a suspension',
  request: { params },
  responses,
});

export function standingRoutes(services: Services): OpenAPIHono {
  return createRouter()
    .openapi(planRoute, async (c) => {
      const who = { actorId: c.get('adminId'), accountId: c.req.valid('param').userId };
      await setPlan(services, who, c.req.valid('json').plan);
      return c.body(null, 204);
    })
    .openapi(suspendRoute, async (c) => {
      const who = { actorId: c.get('adminId'), accountId: c.req.valid('param').userId };
      await suspend(services, who, c.req.valid('json').reason);
      return c.body(null, 204);
    })
    .openapi(reinstateRoute, async (c) => {
      await reinstate(services, { actorId: c.get('adminId'), accountId: c.req.valid('param').userId });
      return c.body(null, 204);
    });
}
