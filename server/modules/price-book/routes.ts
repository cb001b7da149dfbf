import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import {
  PRICE_BOOK_PATH,
  priceBookEditionSchema,
  staffPriceBookSchema,
} from '../../../src/domain/pricing/price-book.ts';
import type { Database } from '../../platform/database/tables.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { describePriceBook, readPriceBook, savePriceBook } from './price-book.ts';

const staff = { tags: ['Staff'], security: ACCOUNT_SECURITY, path: `${ADMIN_PATH}/price-book` };

const publicRoute = createRoute({
  method: 'get',
  path: PRICE_BOOK_PATH,
  tags: ['Site'],
  operationId: 'getPriceBook',
  summary: 'Read the prices that estimates are made from',
  responses: { 200: json('The book in force', priceBookEditionSchema) },
});

const readRoute = createRoute({
  ...staff,
  method: 'get',
  operationId: 'describePriceBook',
  summary: 'Read the price book, and who last saved it',
  responses: { 200: json('The book in force', staffPriceBookSchema), ...errorResponses(...ADMIN_ERRORS) },
});

const saveRoute = createRoute({
  ...staff,
  method: 'post',
  operationId: 'savePriceBook',
  summary: 'Replace the price book, if `revision` is still the one in force',
  middleware: limitBody(32 * 1024),
  request: { body: jsonBody(priceBookEditionSchema) },
  responses: {
    204: { description: 'It is in force' },
    ...errorResponses(...ADMIN_ERRORS, 'wrong-state', 'too-large'),
  },
});

export function priceBookRoutes(database: Database): OpenAPIHono {
  return createRouter()
    .openapi(publicRoute, async (c) => c.json(await readPriceBook(database), 200))
    .openapi(readRoute, async (c) => c.json(await describePriceBook(database), 200))
    .openapi(saveRoute, async (c) => {
      await savePriceBook(database, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    });
}
