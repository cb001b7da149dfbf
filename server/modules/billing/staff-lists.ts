import type { ListQuery, Page } from '../../../src/domain/api/admin-list.ts';
import type { PaymentQuery, StaffPayment, StaffWebhook } from '../../../src/domain/api/admin-payments.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf } from '../../platform/database/time.ts';
import { shownEmail } from '../auth/no-email.ts';
import { presentPayment } from '../payments/statement.ts';
import { listPage } from '../staff/list-page.ts';

export async function listPayments(
  database: Database,
  { status, accountId, ...query }: PaymentQuery,
): Promise<Page<StaffPayment>> {
  let payments = database
    .selectFrom('payment')
    .innerJoin('user', 'user.id', 'payment.accountId')
    .selectAll('payment')
    .select(['user.name', 'user.email']);
  if (status) payments = payments.where('status', '=', status);
  if (accountId) payments = payments.where('accountId', '=', accountId);
  const page = await listPage(
    payments,
    {
      table: 'payment',
      search: ['user.email', 'user.name', 'payment.number'],
      index: { database, of: 'payment', accounts: ['accountId'] },
    },
    query,
  );
  const rows = page.rows.map((row) => ({
    ...presentPayment(row),
    accountId: row.accountId,
    name: row.name,
    email: shownEmail(row.email),
  }));
  return { ...page, rows };
}

export async function listFailedWebhooks(database: Database, query: ListQuery): Promise<Page<StaffWebhook>> {
  const failed = database
    .selectFrom('webhookEvent')
    .select(['id', 'type', 'error', 'attempts', 'createdAt'])
    .where('error', 'is not', null)
    .$narrowType<{ error: string }>();
  const page = await listPage(failed, { table: 'webhookEvent', search: ['id', 'type'] }, query);
  return { ...page, rows: page.rows.map((row) => ({ ...row, createdAt: millisOf(row.createdAt) })) };
}
