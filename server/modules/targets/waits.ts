import type { WaitKind } from '../../../src/domain/api/admin-targets.ts';
import { newId } from '../../../src/domain/id.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY_MS, millisOf, timestamp } from '../../platform/database/time.ts';
import { readTargets } from './targets.ts';

const HOUR_MS = 60 * 60_000;
/** An answer is nearly late in the last quarter of its time, and a gown in its last week. */
const WARNING_SHARE = 0.25;
const DELIVERY_WARNING_MS = 7 * DAY_MS;

type Wait = Tables['wait'];

interface Beginning extends Pick<Wait, 'kind' | 'subjectId' | 'accountId' | 'title'> {
  since: number;
  /** The end of the day promised for a delivery. */
  promisedBy?: number;
}

/** Does nothing if she is waiting already. */
export async function beginWait(
  transaction: Database,
  { since, promisedBy, ...wait }: Beginning,
): Promise<void> {
  if (await findOpen(transaction, wait.subjectId)) return;
  const { planInForce: plan } = await transaction
    .selectFrom('user')
    .select('planInForce')
    .where('id', '=', wait.accountId)
    .executeTakeFirstOrThrow();
  const target = (await readTargets(transaction))[wait.kind][plan];
  const due = promisedBy ? promisedBy - target * DAY_MS : since + target * HOUR_MS;
  const warning = warningMs(wait.kind, due - since);
  const times = { createdAt: timestamp(since), warnAt: timestamp(due - warning), dueAt: timestamp(due) };
  const idIf = (kind: WaitKind): string | null => (wait.kind === kind ? wait.subjectId : null);
  const parents = { threadId: idIf('support'), quoteId: idIf('quote') };
  // A thread that is reopened takes up the wait that its closing ended.
  await transaction
    .deleteFrom('wait')
    .where((where) => where.and({ subjectId: wait.subjectId, createdAt: times.createdAt }))
    .execute();
  await transaction
    .insertInto('wait')
    .values({ id: newId(), ...wait, ...parents, plan, ...times, endedAt: null })
    .execute();
}

/** A wait that ends with nothing given, as when she withdraws, counts only if it was late by then. */
export async function endWait(
  transaction: Database,
  subjectId: string,
  { at, isServed }: { at: number; isServed: boolean },
): Promise<void> {
  const open = await findOpen(transaction, subjectId);
  if (!open) return;
  if (isServed || millisOf(open.dueAt) < at)
    await transaction
      .updateTable('wait')
      .set({ endedAt: timestamp(at) })
      .where('id', '=', open.id)
      .execute();
  else await transaction.deleteFrom('wait').where('id', '=', open.id).execute();
}

function warningMs(kind: WaitKind, allowedMs: number): number {
  return kind === 'delivery' ? DELIVERY_WARNING_MS : allowedMs * WARNING_SHARE;
}

async function findOpen(database: Database, subjectId: string): Promise<Wait | undefined> {
  const waits = await database.selectFrom('wait').selectAll().where('subjectId', '=', subjectId).execute();
  return waits.find(({ endedAt }) => endedAt === null);
}
