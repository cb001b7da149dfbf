import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { auditQuerySchema } from '../../../../src/domain/api/admin-audit.ts';
import { inquiryQuerySchema, waitlistQuerySchema } from '../../../../src/domain/api/admin-inbox.ts';
import type { ListQuery, Page } from '../../../../src/domain/api/admin-list.ts';
import { orderQuerySchema } from '../../../../src/domain/api/admin-orders.ts';
import { paymentQuerySchema } from '../../../../src/domain/api/admin-payments.ts';
import { userQuerySchema } from '../../../../src/domain/api/admin-users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { createRouter, errorResponses } from '../../../platform/http/openapi.ts';
import { ACCOUNT_SECURITY } from '../../auth/account-routes.ts';
import { listPayments } from '../../billing/staff-lists.ts';
import { listOrders } from '../../orders/staff-lists.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../admin-routes.ts';
import { audit } from '../audit.ts';
import { listAudit } from '../audit-log.ts';
import { findInquiries } from '../inbox/inquiries.ts';
import { findWaiting } from '../inbox/waitlist.ts';
import { listUsers } from '../users.ts';
import * as columns from './columns.ts';
import { type Columns, csvStream } from './csv.ts';

const ROWS_A_STEP = 250;

export function exportRoutes(database: Database): OpenAPIHono {
  const router = createRouter();

  /** Takes a list's own query and function, so the file holds what the screen shows. */
  function addExport<Query extends ListQuery, Row>(
    name: string,
    schema: z.ZodObject & z.ZodType<Query>,
    list: (database: Database, query: Query) => Promise<Page<Row>>,
    shown: Columns<Row>,
  ): void {
    const { after: _after, before: _before, limit: _limit, ...narrowing } = schema.shape;
    const route = createRoute({
      method: 'get',
      path: `${ADMIN_PATH}/exports/${name}`,
      operationId: `export-${name}`,
      summary: `Download the ${name} list as CSV, which the audit log notes`,
      tags: ['Staff'],
      security: ACCOUNT_SECURITY,
      request: { query: z.object(narrowing) },
      responses: {
        200: { description: 'Every row that matches', content: { 'text/csv': { schema: z.string() } } },
        ...errorResponses(...ADMIN_ERRORS),
      },
    });
    router.openapi(route, async (c) => {
      const query = schema.parse(c.req.valid('query'));
      // The log outlasts an account, and a search is often for someone's address.
      const { q, limit: _, ...filters } = query;
      const detail = { ...filters, isSearched: Boolean(q) };
      await audit(database, { actorId: c.get('adminId'), action: `export-${name}`, subjectId: null, detail });
      const file = csvStream(shown, (after) => list(database, { ...query, after, limit: ROWS_A_STEP }));
      return c.body(file, 200, {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': `attachment; filename="${name}-${timestamp().slice(0, 10)}.csv"`,
      });
    });
  }

  addExport('users', userQuerySchema, listUsers, columns.USER_COLUMNS);
  addExport('payments', paymentQuerySchema, listPayments, columns.PAYMENT_COLUMNS);
  addExport('orders', orderQuerySchema, listOrders, columns.ORDER_COLUMNS);
  addExport('inquiries', inquiryQuerySchema, findInquiries, columns.INQUIRY_COLUMNS);
  addExport('waitlist', waitlistQuerySchema, findWaiting, columns.WAITLIST_COLUMNS);
  addExport('audit', auditQuerySchema, listAudit, columns.AUDIT_COLUMNS);
  return router;
}
