import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import {
  HANDOVER_LOOKUP_PATH,
  handoverRequestSchema,
  handoverStateSchema,
} from '../../../../src/domain/api/boutiques.ts';
import { limitBody } from '../../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../../platform/http/openapi.ts';
import type { Services } from '../../../services.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../../auth/account-routes.ts';
import { lookUpHandover, receiveHandover } from './receive.ts';

// Both are POSTs, so that the token travels in a body, which is never logged.
const common = { method: 'post' as const, tags: ['Boutiques'], middleware: limitBody(1024) };
const body = jsonBody(handoverRequestSchema);

const lookUpRoute = createRoute({
  ...common,
  path: HANDOVER_LOOKUP_PATH,
  operationId: 'lookUpHandover',
  summary: "See how a boutique's link stands, without using it",
  request: { body },
  responses: {
    200: json('Its state', handoverStateSchema),
    ...errorResponses('invalid-request', 'foreign-origin', 'too-large'),
  },
});

const receiveRoute = createRoute({
  ...common,
  path: `${ACCOUNT_PATH}/handovers`,
  security: ACCOUNT_SECURITY,
  operationId: 'receiveHandover',
  summary: "Copy the designs of a boutique's link into this account",
  request: { params: accountParams, body },
  responses: {
    200: json('`yours` if they have been copied, now or earlier. Otherwise, why not', handoverStateSchema),
    ...errorResponses(...ACCOUNT_ERRORS, 'foreign-origin', 'wrong-state', 'too-large', 'storage-full'),
  },
});

export function handoverRoutes(services: Services): OpenAPIHono {
  return createRouter()
    .openapi(lookUpRoute, async (c) => {
      const callerId = await services.auth.accountIdOf(c.req.raw.headers);
      return c.json(await lookUpHandover(services.database, c.req.valid('json').token, callerId), 200);
    })
    .openapi(receiveRoute, async (c) =>
      c.json(await receiveHandover(services, c.req.valid('param').accountId, c.req.valid('json').token), 200),
    );
}
