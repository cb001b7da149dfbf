import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { deviceSessionsSchema } from '../../../src/domain/api/sign-in.ts';
import { idSchema } from '../../../src/domain/id.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import {
  ACCOUNT_ERRORS,
  ACCOUNT_PATH,
  ACCOUNT_SECURITY,
  accountParams,
  requireSession,
} from './account-routes.ts';
import { tags } from './form-routes.ts';
import { endSessions, listSessions } from './sessions.ts';

const ended = { 204: { description: 'Signed out' }, ...errorResponses(...ACCOUNT_ERRORS, 'foreign-origin') };

const listRoute = createRoute({
  method: 'get',
  path: `${ACCOUNT_PATH}/sessions`,
  operationId: 'listSessions',
  summary: 'List the devices she is signed in on',
  tags,
  security: ACCOUNT_SECURITY,
  request: { params: accountParams },
  responses: { 200: json('This one first', deviceSessionsSchema), ...errorResponses(...ACCOUNT_ERRORS) },
});

const endOthersRoute = createRoute({
  method: 'delete',
  path: `${ACCOUNT_PATH}/sessions`,
  operationId: 'endOtherSessions',
  summary: 'Sign out every device but this one',
  tags,
  security: ACCOUNT_SECURITY,
  request: { params: accountParams },
  responses: ended,
});

const endOneRoute = createRoute({
  method: 'delete',
  path: `${ACCOUNT_PATH}/sessions/{sessionId}`,
  operationId: 'endSession',
  summary: 'Sign out one device',
  tags,
  security: ACCOUNT_SECURITY,
  request: { params: accountParams.extend({ sessionId: idSchema }) },
  responses: ended,
});

export function sessionRoutes({ auth, database, feed }: Services): OpenAPIHono {
  return createRouter()
    .openapi(listRoute, async (c) =>
      c.json({ sessions: await listSessions(database, await requireSession(c, auth)) }, 200),
    )
    .openapi(endOthersRoute, async (c) => {
      const { id, userId } = await requireSession(c, auth);
      await endSessions(database, userId, { except: id });
      feed.sessionsEnded(userId);
      return c.body(null, 204);
    })
    .openapi(endOneRoute, async (c) => {
      const { accountId, sessionId } = c.req.valid('param');
      await endSessions(database, accountId, { only: sessionId });
      feed.sessionsEnded(accountId);
      return c.body(null, 204);
    });
}
