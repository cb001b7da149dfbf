import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  audienceSchema,
  campaignDetailSchema,
  campaignQuerySchema,
  campaignSchema,
  newCampaignSchema,
  segmentSchema,
} from '../../../src/domain/api/admin-mail.ts';
import { createRouter, jsonBody } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ADMIN_PATH } from '../staff/admin-routes.ts';
import { answers, done, idParams, STAFF_CHANGE, STAFF_READ } from '../staff/route-parts.ts';
import { sendCampaigns } from './campaign-batches.ts';
import { describeCampaign, listCampaigns, startCampaign, stopCampaign } from './campaigns.ts';
import { countSegment } from './segments.ts';

const PATH = `${ADMIN_PATH}/campaigns`;
const REST_MS = 1000;

const countRoute = createRoute({
  ...STAFF_READ,
  path: `${ADMIN_PATH}/segments/{segment}`,
  operationId: 'countSegment',
  summary: 'Count who would get a message to a segment',
  request: { params: z.object({ segment: segmentSchema }) },
  responses: answers('The count', audienceSchema),
});

const listRoute = createRoute({
  ...STAFF_READ,
  path: PATH,
  operationId: 'listCampaigns',
  summary: 'Find the messages sent to segments, newest first',
  request: { query: campaignQuerySchema },
  responses: answers('A page of messages', pageSchema(campaignSchema)),
});

const readRoute = createRoute({
  ...STAFF_READ,
  path: `${PATH}/{id}`,
  operationId: 'getCampaign',
  summary: 'Read a message, and how its letters have fared',
  request: { params: idParams },
  responses: answers('The message', campaignDetailSchema, 'not-found'),
});

const sendRoute = createRoute({
  ...STAFF_CHANGE,
  path: PATH,
  operationId: 'sendCampaign',
  summary: 'Send a message to a segment, once',
  request: { body: jsonBody(newCampaignSchema) },
  responses: done('It is on its way', 'wrong-state', 'key-reused', 'not-set-up'),
});

const stopRoute = createRoute({
  ...STAFF_CHANGE,
  path: `${PATH}/{id}/stop`,
  operationId: 'stopCampaign',
  summary: 'Stop a message that has not reached everyone',
  request: { params: idParams },
  responses: done('It is stopped', 'not-found', 'wrong-state'),
});

export function campaignRoutes(services: Services): OpenAPIHono {
  const { database, background } = services;
  const wake = background.repeat('Sending campaigns', REST_MS, (stopping) =>
    sendCampaigns(services, stopping),
  );
  return createRouter()
    .openapi(countRoute, async (c) =>
      c.json({ count: await countSegment(database, c.req.valid('param').segment) }, 200),
    )
    .openapi(listRoute, async (c) => c.json(await listCampaigns(database, c.req.valid('query')), 200))
    .openapi(readRoute, async (c) => c.json(await describeCampaign(database, c.req.valid('param').id), 200))
    .openapi(sendRoute, async (c) => {
      await startCampaign(services, c.get('adminId'), c.req.valid('json'));
      wake();
      return c.body(null, 204);
    })
    .openapi(stopRoute, async (c) => {
      await stopCampaign(database, c.get('adminId'), c.req.valid('param').id);
      return c.body(null, 204);
    });
}
