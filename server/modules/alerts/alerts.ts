import {
  ALERT_GROUPS,
  type Alert,
  type AlertQuery,
  type ReadAlerts,
} from '../../../src/domain/api/admin-alerts.ts';
import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, isoOf, timestamp } from '../../platform/database/time.ts';
import { audit } from '../staff/audit.ts';
import { listPage } from '../staff/list-page.ts';

const KEPT_MS = 90 * DAY_MS;

export async function listAlerts(
  database: Database,
  adminId: string,
  query: AlertQuery,
): Promise<Page<Alert>> {
  let alerts = database
    .selectFrom('alert')
    .leftJoin('user', 'user.id', 'alert.accountId')
    .leftJoin('alertRead as read', (join) =>
      join.onRef('read.alertId', '=', 'alert.id').on('read.accountId', '=', adminId),
    )
    .select(['alert.id', 'kind', 'title', 'detail', 'path', 'alert.createdAt', 'user.name', 'read.alertId']);
  if (query.show === 'unread') alerts = alerts.where('read.alertId', 'is', null);
  if (query.about) alerts = alerts.where('kind', 'in', ALERT_GROUPS[query.about]);
  const page = await listPage(
    alerts,
    { table: 'alert', search: ['title', 'detail', 'user.name', 'user.email'] },
    query,
  );
  const rows = page.rows.map(({ alertId, createdAt, ...alert }) => ({
    ...alert,
    isRead: alertId !== null,
    createdAt: isoOf(createdAt),
  }));
  return { ...page, rows };
}

/** For this admin alone. */
export function markAlerts(database: Database, adminId: string, change: ReadAlerts): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    if ('id' in change && !change.isRead) {
      const mark = { alertId: change.id, accountId: adminId };
      await transaction
        .deleteFrom('alertRead')
        .where((where) => where.and(mark))
        .execute();
    } else {
      const chosen = transaction
        .selectFrom('alert')
        .select(({ val }) => ['id', val(adminId).as('accountId')])
        .where((is) =>
          'id' in change ? is('id', '=', change.id) : is('createdAt', '<=', isoOf(change.upTo)),
        );
      await transaction
        .insertInto('alertRead')
        .columns(['alertId', 'accountId'])
        .expression(chosen)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await audit(transaction, { actorId: adminId, action: 'mark-alerts', subjectId: null, detail: change });
  });
}

export async function clearOldAlerts(database: Database): Promise<void> {
  await database
    .deleteFrom('alert')
    .where('createdAt', '<', timestamp(Date.now() - KEPT_MS))
    .execute();
}
