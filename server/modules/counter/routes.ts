import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { DESIGN_COUNT_PATH } from '../../../src/domain/api/counter.ts';
import type { Database } from '../../platform/database/tables.ts';
import { createRouter, json } from '../../platform/http/openapi.ts';

const countRoute = createRoute({
  method: 'get',
  path: DESIGN_COUNT_PATH,
  tags: ['Site'],
  operationId: 'countDesigns',
  summary: 'Count the designs made, including those since deleted',
  responses: { 200: json('The count', z.object({ total: z.number().int() })) },
});

export function counterRoutes(database: Database): OpenAPIHono {
  return createRouter().openapi(countRoute, async (c) => {
    const { total } = await database
      .selectFrom('document')
      .select(({ fn }) => fn.countAll().as('total'))
      .where('kind', '=', 'design')
      .executeTakeFirstOrThrow();
    return c.json({ total: Number(total) }, 200);
  });
}
