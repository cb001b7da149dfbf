import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import {
  eventBatchSchema,
  eventReceiptSchema,
  type JourneyEvent,
  MAX_EVENT_BATCH_BYTES,
} from '../../../src/domain/events.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';

/** Any more are dropped, not refused: a refusal would have the device try again. */
export const MAX_EVENTS_A_DAY = 2000;

const eventsRoute = createRoute({
  method: 'post',
  path: `${ACCOUNT_PATH}/events`,
  tags: ['Sync'],
  security: ACCOUNT_SECURITY,
  operationId: 'recordEvents',
  summary: 'Store a batch of analytics events, each once',
  middleware: limitBody(MAX_EVENT_BATCH_BYTES),
  request: { params: accountParams, body: jsonBody(eventBatchSchema) },
  responses: {
    200: json('How many were new and stored', eventReceiptSchema),
    ...errorResponses(...ACCOUNT_ERRORS, 'foreign-origin', 'too-large', 'unsupported-type', 'storage-full'),
  },
});

export function eventRoutes(database: Database): OpenAPIHono {
  return createRouter().openapi(eventsRoute, async (c) => {
    const stored = await storeEvents(database, c.req.valid('param').accountId, c.req.valid('json').events);
    return c.json({ stored }, 200);
  });
}

async function storeEvents(database: Database, accountId: string, events: JourneyEvent[]): Promise<number> {
  const { today } = await database
    .selectFrom('journeyEvent')
    .select(({ fn }) => fn.countAll().as('today'))
    .where('accountId', '=', accountId)
    .where('createdAt', '>', timestamp(Date.now() - DAY_MS))
    .executeTakeFirstOrThrow();
  const rows = events
    .slice(0, Math.max(0, MAX_EVENTS_A_DAY - Number(today)))
    .map(({ id, name, data, at }) => ({
      accountId,
      id,
      name,
      data: JSON.stringify(data),
      happenedAt: timestamp(at),
      createdAt: timestamp(),
    }));
  if (rows.length === 0) return 0;
  const { numInsertedOrUpdatedRows } = await database
    .insertInto('journeyEvent')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows);
}
