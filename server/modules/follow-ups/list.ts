import type { FollowUp, FollowUpQuery } from '../../../src/domain/api/admin-follow-ups.ts';
import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { isoOf, timestamp } from '../../platform/database/time.ts';
import { shownEmail } from '../auth/no-email.ts';
import { countRows } from '../staff/count-rows.ts';
import { duePage } from '../staff/due-page.ts';
import { listPage } from '../staff/list-page.ts';

type Row = Tables['followUp'] & Record<'name' | 'email' | 'number', string | null>;

const SHAPE = {
  table: 'followUp' as const,
  search: ['followUp.note', 'user.name', 'user.email', 'gownOrder.number'],
};

/** The day in the server's time zone, in the form of `dueAt`. */
function today(): string {
  const now = new Date();
  return timestamp(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function countDue(database: Database): Promise<number> {
  return countRows(database.selectFrom('followUp').where('doneAt', 'is', null).where('dueAt', '<=', today()));
}

/** Open ones come soonest first, and done ones newest first. */
export async function listFollowUps(database: Database, query: FollowUpQuery): Promise<Page<FollowUp>> {
  const { show, accountId, orderId } = query;
  let rows = database
    .selectFrom('followUp')
    .leftJoin('user', 'user.id', 'followUp.accountId')
    .leftJoin('gownOrder', 'gownOrder.id', 'followUp.orderId')
    .selectAll('followUp')
    .select(['user.name', 'user.email', 'gownOrder.number'])
    .where('doneAt', show === 'done' ? 'is not' : 'is', null);
  if (show === 'due' || show === 'overdue') rows = rows.where('dueAt', show === 'due' ? '<=' : '<', today());
  if (accountId) rows = rows.where('followUp.accountId', '=', accountId);
  if (orderId) rows = rows.where('followUp.orderId', '=', orderId);
  const page = await (show === 'done' ? listPage(rows, SHAPE, query) : duePage(rows, SHAPE, query));
  return { ...page, rows: page.rows.map(toFollowUp) };
}

function toFollowUp(row: Row): FollowUp {
  const { id, note, accountId, name, email, orderId, number, dueAt, doneAt } = row;
  return {
    id,
    note,
    dueOn: isoOf(dueAt).slice(0, 10),
    standing: standingOf(row),
    account: accountId ? { id: accountId, name: name ?? '', email: shownEmail(email ?? '') } : null,
    order: orderId && number ? { id: orderId, number } : null,
    doneAt: doneAt && isoOf(doneAt),
  };
}

function standingOf({ dueAt, doneAt }: Row): FollowUp['standing'] {
  if (doneAt) return 'done';
  if (isoOf(dueAt) === today()) return 'today';
  return isoOf(dueAt) < today() ? 'overdue' : 'later';
}
