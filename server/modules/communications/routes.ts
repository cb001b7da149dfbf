import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  deliveryQuerySchema,
  deliverySchema,
  mailSetUpSchema,
  templateQuerySchema,
  templateSchema,
  wordingSchema,
} from '../../../src/domain/api/admin-mail.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, idParams, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { campaignRoutes } from './campaign-routes.ts';
import { listDeliveries, retryDelivery } from './deliveries.ts';
import { unsubscribeRoutes } from './unsubscribe-routes.ts';
import { listTemplates, setWording } from './wordings.ts';

const PATH = `${ADMIN_PATH}/mail`;

const setUpRoute = createRoute({
  ...STAFF_READ,
  path: PATH,
  operationId: 'getMailSetUp',
  summary: 'Say whether a mail server is set',
  responses: answers('Whether mail can be sent', mailSetUpSchema),
});

const templatesRoute = createRoute({
  ...STAFF_READ,
  path: `${PATH}/templates`,
  operationId: 'listMailTemplates',
  summary: 'Read the wording of each kind of letter',
  request: { query: templateQuerySchema },
  responses: answers('The templates', pageSchema(templateSchema)),
});

const editRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/templates/{id}`,
  operationId: 'editMailTemplate',
  summary: 'Reword a kind of letter',
  request: { params: idParams, body: jsonBody(wordingSchema) },
  responses: done('Letters use these words from now', 'not-found'),
});

const resetRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/templates/{id}/reset`,
  operationId: 'resetMailTemplate',
  summary: 'Bring back the default wording',
  request: { params: idParams },
  responses: done('Letters use the default from now', 'not-found'),
});

const lettersRoute = createRoute({
  ...STAFF_READ,
  path: `${PATH}/letters`,
  operationId: 'listDeliveries',
  summary: 'See how letters have fared, newest first',
  request: { query: deliveryQuerySchema },
  responses: answers('A page of letters, without their text', pageSchema(deliverySchema)),
});

const retryRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/letters/{id}/retry`,
  operationId: 'retryDelivery',
  summary: 'Try a waiting or failed letter now',
  request: { params: idParams },
  responses: done('It is due now', 'not-found', 'wrong-state'),
});

export function communicationRoutes(services: Services): OpenAPIHono {
  const { database, settings, site } = services;
  const router = createRouter();
  router.route('/', campaignRoutes(services));
  router.route('/', unsubscribeRoutes(services));
  return router
    .openapi(setUpRoute, (c) =>
      c.json({ canMail: Boolean(settings.SMTP_URL), brand: site().brand.name }, 200),
    )
    .openapi(templatesRoute, async (c) => c.json(await listTemplates(services, c.req.valid('query')), 200))
    .openapi(editRoute, async (c) => {
      await setWording(services, { actorId: c.get('adminId'), ...c.req.valid('param') }, c.req.valid('json'));
      return c.body(null, 204);
    })
    .openapi(resetRoute, async (c) => {
      await setWording(services, { actorId: c.get('adminId'), ...c.req.valid('param') }, null);
      return c.body(null, 204);
    })
    .openapi(lettersRoute, async (c) => c.json(await listDeliveries(database, c.req.valid('query')), 200))
    .openapi(retryRoute, async (c) => {
      await retryDelivery(database, c.get('adminId'), c.req.valid('param').id);
      return c.body(null, 204);
    });
}
