import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import {
  invitationSchema,
  invitedSchema,
  MAX_INVITATIONS,
  nextInLineSchema,
  waitlistQuerySchema,
  waitlistRowSchema,
} from '../../../../src/domain/api/admin-inbox.ts';
import { pageSchema } from '../../../../src/domain/api/admin-list.ts';
import { limitBody } from '../../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../../platform/http/openapi.ts';
import type { Services } from '../../../services.ts';
import { ACCOUNT_SECURITY } from '../../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../admin-routes.ts';
import { findWaiting, invite, nextInLine } from './waitlist.ts';

const WAITLIST_PATH = `${ADMIN_PATH}/waitlist`;
const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const errors = errorResponses(...ADMIN_ERRORS);

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: WAITLIST_PATH,
  operationId: 'listWaitlist',
  summary: 'Find people on the waitlist by name, address or location, newest first',
  request: { query: waitlistQuerySchema },
  responses: { 200: json('A page of the waitlist', pageSchema(waitlistRowSchema)), ...errors },
});

const nextRoute = createRoute({
  ...common,
  method: 'get',
  path: `${WAITLIST_PATH}/next`,
  operationId: 'listNextInLine',
  summary: `The first ${MAX_INVITATIONS} places that have had no invitation`,
  responses: { 200: json('Their places, in order', nextInLineSchema), ...errors },
});

const inviteRoute = createRoute({
  ...common,
  method: 'post',
  path: `${WAITLIST_PATH}/invitations`,
  operationId: 'inviteFromWaitlist',
  summary: 'Mark places as invited, and mail them if mail is set',
  middleware: limitBody(16 * 1024),
  request: { body: jsonBody(invitationSchema) },
  responses: { 200: json('How many', invitedSchema), ...errorResponses(...ADMIN_ERRORS, 'too-large') },
});

export function waitlistRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await findWaiting(database, c.req.valid('query')), 200))
    .openapi(nextRoute, async (c) => c.json({ places: await nextInLine(database) }, 200))
    .openapi(inviteRoute, async (c) =>
      c.json(await invite(services, c.get('adminId'), c.req.valid('json').places), 200),
    );
}
