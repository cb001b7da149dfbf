import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { applicationSchema, pinResetSchema, standingSchema } from '../../../src/domain/api/boutiques.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';
import { changeAccount } from '../sync/change-account.ts';
import { applyAsShop, readStanding } from './applications.ts';
import { resetOwnPin } from './pin.ts';

const common = { tags: ['Boutiques'], security: ACCOUNT_SECURITY };
const SHOP_PATH = `${ACCOUNT_PATH}/shop`;

const standingRoute = createRoute({
  ...common,
  method: 'get',
  path: SHOP_PATH,
  operationId: 'getShop',
  summary: "Read the account's application to be a boutique",
  request: { params: accountParams },
  responses: { 200: json('How it stands', standingSchema), ...errorResponses(...ACCOUNT_ERRORS) },
});

const applyRoute = createRoute({
  ...common,
  method: 'put',
  path: SHOP_PATH,
  operationId: 'applyAsShop',
  summary: 'Apply to be a boutique, or correct an application that is waiting',
  middleware: limitBody(32 * 1024),
  request: { params: accountParams, body: jsonBody(applicationSchema) },
  responses: {
    200: json('How it stands', standingSchema),
    ...errorResponses(...ACCOUNT_ERRORS, 'foreign-origin', 'wrong-state', 'too-large'),
  },
});

const pinRoute = createRoute({
  ...common,
  method: 'put',
  path: `${SHOP_PATH}/pin`,
  operationId: 'resetOwnPin',
  summary: "Replace a forgotten PIN, with the account's password",
  middleware: limitBody(2048),
  request: { params: accountParams, body: jsonBody(pinResetSchema) },
  responses: {
    200: json('Each tablet has it when it next connects', z.object({})),
    ...errorResponses(
      ...ACCOUNT_ERRORS,
      'foreign-origin',
      'boutique-only',
      'wrong-password',
      'not-set-up',
      'too-large',
      'too-many-requests',
    ),
  },
});

export function shopRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(standingRoute, async (c) =>
      c.json(await readStanding(database, c.req.valid('param').accountId), 200),
    )
    .openapi(applyRoute, async (c) => {
      const { accountId } = c.req.valid('param');
      await changeAccount(services, accountId, (transaction) =>
        applyAsShop(transaction, accountId, c.req.valid('json')),
      );
      return c.json(await readStanding(database, accountId), 200);
    })
    .openapi(pinRoute, async (c) => {
      await resetOwnPin(services, c.req.valid('param').accountId, c.req.valid('json'));
      return c.json({}, 200);
    });
}
