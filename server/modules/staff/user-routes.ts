import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  resetLinkSchema,
  roleChangeSchema,
  userDetailSchema,
  userQuerySchema,
  userRowSchema,
} from '../../../src/domain/api/admin-users.ts';
import { idSchema } from '../../../src/domain/id.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from './admin-routes.ts';
import { setRole } from './roles.ts';
import { describeUser, giveResetLink, listUsers } from './users.ts';

const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const USER_PATH = `${ADMIN_PATH}/users/{userId}`;
const params = z.object({ userId: idSchema });

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/users`,
  operationId: 'listUsers',
  summary: 'Find accounts by name, address or role, newest first',
  request: { query: userQuerySchema },
  responses: {
    200: json('A page of accounts', pageSchema(userRowSchema)),
    ...errorResponses(...ADMIN_ERRORS),
  },
});

const readRoute = createRoute({
  ...common,
  method: 'get',
  path: USER_PATH,
  operationId: 'getUser',
  summary: 'Read an account, and what staff have done to it',
  request: { params },
  responses: { 200: json('The account', userDetailSchema), ...errorResponses(...ADMIN_ERRORS, 'not-found') },
});

const roleRoute = createRoute({
  ...common,
  method: 'post',
  path: `${USER_PATH}/role`,
  operationId: 'setUserRole',
  summary: "Set an account's role. The last admin stays one",
  middleware: limitBody(1024),
  request: { params, body: jsonBody(roleChangeSchema) },
  responses: {
    204: { description: 'It has that role now' },
    ...errorResponses(...ADMIN_ERRORS, 'not-found', 'wrong-state', 'too-large'),
  },
});

const resetLinkRoute = createRoute({
  ...common,
  method: 'post',
  path: `${USER_PATH}/reset-link`,
  operationId: 'issueResetLink',
  summary: 'Make a one-time link that sets a new password, in place of any earlier one',
  request: { params },
  responses: { 200: json('The link', resetLinkSchema), ...errorResponses(...ADMIN_ERRORS, 'not-found') },
});

export function userRoutes(services: Pick<Services, 'database' | 'origin'>): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listUsers(database, c.req.valid('query')), 200))
    .openapi(readRoute, async (c) => c.json(await describeUser(database, c.req.valid('param').userId), 200))
    .openapi(roleRoute, async (c) => {
      const { role } = c.req.valid('json');
      await setRole(database, { actorId: c.get('adminId'), accountId: c.req.valid('param').userId, role });
      return c.body(null, 204);
    })
    .openapi(resetLinkRoute, async (c) => {
      const who = { actorId: c.get('adminId'), accountId: c.req.valid('param').userId };
      return c.json(await giveResetLink(services, who), 200);
    });
}
