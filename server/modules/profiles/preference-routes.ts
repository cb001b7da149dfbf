import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { CURRENCY_CODES, isCurrency } from '../../../src/domain/money.ts';
import type { Database } from '../../platform/database/tables.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';

const preferencesSchema = z.object({ preferredCurrency: z.enum(CURRENCY_CODES).nullable() });
const preferences = json('Her preferences', preferencesSchema);
const profile = { path: `${ACCOUNT_PATH}/profile`, tags: ['Profiles'], security: ACCOUNT_SECURITY };

const readRoute = createRoute({
  ...profile,
  method: 'get',
  operationId: 'readPreferences',
  summary: 'Read her preferences',
  request: { params: accountParams },
  responses: { 200: preferences, ...errorResponses(...ACCOUNT_ERRORS) },
});

const changeRoute = createRoute({
  ...profile,
  method: 'patch',
  operationId: 'changePreferences',
  summary: 'Change her preferences',
  middleware: limitBody(1024),
  request: { params: accountParams, body: jsonBody(preferencesSchema) },
  responses: {
    200: preferences,
    ...errorResponses(...ACCOUNT_ERRORS, 'foreign-origin', 'too-large', 'unsupported-type'),
  },
});

export function preferenceRoutes(database: Database): OpenAPIHono {
  return createRouter()
    .openapi(readRoute, async (c) => {
      const row = await database
        .selectFrom('preference')
        .select('preferredCurrency')
        .where('accountId', '=', c.req.valid('param').accountId)
        .executeTakeFirst();
      const currency = row?.preferredCurrency;
      return c.json({ preferredCurrency: isCurrency(currency) ? currency : null }, 200);
    })
    .openapi(changeRoute, async (c) => {
      const change = c.req.valid('json');
      await database
        .insertInto('preference')
        .values({ accountId: c.req.valid('param').accountId, ...change })
        .onConflict((conflict) => conflict.column('accountId').doUpdateSet(change))
        .execute();
      return c.json(change, 200);
    });
}
