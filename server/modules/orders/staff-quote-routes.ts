import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  quoteQuerySchema,
  shownPicturesSchema,
  staffQuoteRequestSchema,
  staffQuoteSchema,
  suggestionSchema,
} from '../../../src/domain/api/admin-orders.ts';
import { quoteIdSchema } from '../../../src/domain/orders/parts.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';
import { suggestTerms } from './pricing.ts';
import { workQuote } from './quote-steps.ts';
import { listQuotes } from './staff-lists.ts';
import { showPictures } from './staff-pictures.ts';
import { keyOf, readQuote } from './stored.ts';

const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const QUOTE_PATH = `${ADMIN_PATH}/quotes/{id}`;
const ERRORS = [...ADMIN_ERRORS, 'not-found'] as const;
const params = z.object({ id: quoteIdSchema });

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/quotes`,
  operationId: 'listQuotes',
  summary: 'Find quotes by number, title, name or address, newest first',
  request: { query: quoteQuerySchema },
  responses: {
    200: json('A page of quotes', pageSchema(staffQuoteSchema)),
    ...errorResponses(...ADMIN_ERRORS),
  },
});

const suggestionRoute = createRoute({
  ...common,
  method: 'get',
  path: `${QUOTE_PATH}/suggestion`,
  operationId: 'suggestTerms',
  summary: "The price book's lines and lead time for a quote",
  request: { params },
  responses: { 200: json('A start for the answer', suggestionSchema), ...errorResponses(...ERRORS) },
});

const stepRoute = createRoute({
  ...common,
  method: 'post',
  path: `${QUOTE_PATH}/steps`,
  operationId: 'workQuote',
  summary: 'Answer or close a quote, or say that its swatches are sent',
  middleware: limitBody(32 * 1024),
  request: { params, body: jsonBody(staffQuoteRequestSchema) },
  responses: { 204: { description: 'It is done' }, ...errorResponses(...ERRORS, 'wrong-state', 'too-large') },
});

const picturesRoute = createRoute({
  ...common,
  method: 'post',
  path: `${QUOTE_PATH}/pictures`,
  operationId: 'showQuotePictures',
  summary: "Look at a quote's pictures, which the audit log notes",
  request: { params },
  responses: { 200: json('Signed links', shownPicturesSchema), ...errorResponses(...ERRORS) },
});

export function staffQuoteRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listQuotes(database, c.req.valid('query')), 200))
    .openapi(suggestionRoute, async (c) => {
      const quote = await readQuote(database, await keyOf(database, 'quote', c.req.valid('param').id));
      return c.json(await suggestTerms(services, quote), 200);
    })
    .openapi(stepRoute, async (c) => {
      await workQuote(
        services,
        { quoteId: c.req.valid('param').id, actorId: c.get('adminId') },
        c.req.valid('json'),
      );
      return c.body(null, 204);
    })
    .openapi(picturesRoute, async (c) => {
      const { id } = c.req.valid('param');
      return c.json(await showPictures(services, { subject: 'quote', id, actorId: c.get('adminId') }), 200);
    });
}
