import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Database } from '../../platform/database/tables.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';

const healthRoute = createRoute({
  method: 'get',
  path: '/api/health',
  operationId: 'getHealth',
  summary: 'Check that the server can read its database',
  tags: ['Server'],
  responses: { 200: json('It can', z.object({ status: z.literal('ok') })), ...errorResponses('internal') },
});

export function healthRoutes(database: Database): OpenAPIHono {
  return createRouter().openapi(healthRoute, async (c) => {
    await database.selectFrom('changeCounter').select('latest').limit(1).execute();
    return c.json({ status: 'ok' as const }, 200);
  });
}
