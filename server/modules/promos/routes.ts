import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { listQuerySchema, pageSchema } from '../../../src/domain/api/admin-list.ts';
import { promoChangeSchema, promoRowSchema } from '../../../src/domain/api/admin-promos.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { listPromos, savePromo } from './staff-work.ts';

const staff = { tags: ['Staff'], security: ACCOUNT_SECURITY, path: `${ADMIN_PATH}/promo-codes` };

const listRoute = createRoute({
  ...staff,
  method: 'get',
  operationId: 'listPromoCodes',
  summary: 'List promo codes, with their uses so far',
  request: { query: listQuerySchema },
  responses: { 200: json('A page of them', pageSchema(promoRowSchema)), ...errorResponses(...ADMIN_ERRORS) },
});

const saveRoute = createRoute({
  ...staff,
  method: 'post',
  operationId: 'savePromoCode',
  summary: 'Add a promo code, or change one whose terms are still `was`',
  middleware: limitBody(2048),
  request: { body: jsonBody(promoChangeSchema) },
  responses: {
    204: { description: 'It is in force' },
    ...errorResponses(...ADMIN_ERRORS, 'not-found', 'wrong-state', 'too-large'),
  },
});

export function promoRoutes(services: Services): OpenAPIHono {
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listPromos(services, c.req.valid('query')), 200))
    .openapi(saveRoute, async (c) => {
      await savePromo(services, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    });
}
