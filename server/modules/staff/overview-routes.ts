import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { analyticsQuerySchema, analyticsSchema } from '../../../src/domain/api/admin-analytics.ts';
import { auditQuerySchema, auditRowSchema } from '../../../src/domain/api/admin-audit.ts';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import { todaySchema } from '../../../src/domain/api/admin-today.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from './admin-routes.ts';
import { readAnalytics } from './analytics/report.ts';
import { listAudit } from './audit-log.ts';
import { readToday } from './queues.ts';

const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const errors = errorResponses(...ADMIN_ERRORS);

const todayRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/today`,
  operationId: 'getToday',
  summary: 'Count what is waiting in every queue',
  responses: { 200: json('The queues', todaySchema), ...errors },
});

const analyticsRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/analytics`,
  operationId: 'getAnalytics',
  summary: 'Sign-ups, designs, the funnel, revenue and popular options in a period',
  request: { query: analyticsQuerySchema },
  responses: { 200: json('The figures', analyticsSchema), ...errors },
});

const auditRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/audit`,
  operationId: 'listAuditEntries',
  summary: 'Search what staff have changed, viewed and exported, newest first',
  request: { query: auditQuerySchema },
  responses: { 200: json('A page of the log', pageSchema(auditRowSchema)), ...errors },
});

export function overviewRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(todayRoute, async (c) => c.json(await readToday(services), 200))
    .openapi(analyticsRoute, async (c) =>
      c.json(await readAnalytics(database, c.req.valid('query').period), 200),
    )
    .openapi(auditRoute, async (c) => c.json(await listAudit(database, c.req.valid('query')), 200));
}
