import type { Moment, ServiceState } from '../../../src/domain/api/admin-services.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { millisOf, type Timestamp, timestamp } from '../../platform/database/time.ts';

export type History = Pick<ServiceState, 'lastSuccess' | 'lastFailure'>;

function moment(at: Timestamp | undefined, what: string): Moment | null {
  return at ? { at: timestamp(millisOf(at)), what } : null;
}

function later(first: Moment | null, second: Moment | null): Moment | null {
  return first && (!second || first.at >= second.at) ? first : second;
}

export async function notedHistory(
  database: Database,
  service: Tables['serviceOutcome']['service'],
): Promise<History> {
  const rows = await database
    .selectFrom('serviceOutcome')
    .selectAll()
    .where('service', '=', service)
    .execute();
  const latest = (outcome: string): Moment | null => {
    const row = rows.find((each) => each.outcome === outcome);
    return row ? moment(row.createdAt, row.what) : null;
  };
  return { lastSuccess: latest('success'), lastFailure: latest('failure') };
}

export async function fileHistory(database: Database): Promise<History> {
  const pictures = database.selectFrom('picture').select('createdAt').orderBy('createdAt', 'desc');
  const stored = await pictures.limit(1).executeTakeFirst();
  return {
    ...(await notedHistory(database, 'files')),
    lastSuccess: moment(stored?.createdAt, 'A picture was stored'),
  };
}

/** The mail server's own words stay out: they can repeat what it was sent. */
export async function mailHistory(database: Database): Promise<History> {
  const letters = database.selectFrom('mail').select(['dueAt', 'createdAt']).limit(1);
  const settled = letters.orderBy('dueAt', 'desc');
  const sent = await settled.where('status', '=', 'sent').executeTakeFirst();
  const failed = await settled.where('status', '=', 'failed').executeTakeFirst();
  const retried = await letters
    .where('status', '=', 'waiting')
    .where('reason', 'is not', null)
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return {
    lastSuccess: moment(sent?.dueAt, 'The mail server accepted a letter'),
    lastFailure: later(
      moment(failed?.dueAt, 'A letter could not be sent'),
      moment(retried?.createdAt, 'A letter did not go, and is being tried again'),
    ),
  };
}

export async function stripeHistory(database: Database): Promise<History> {
  const { lastSuccess, lastFailure } = await notedHistory(database, 'stripe');
  const webhook = await database
    .selectFrom('webhookEvent')
    .select('createdAt')
    .where('error', 'is not', null)
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    lastSuccess,
    lastFailure: later(lastFailure, moment(webhook?.createdAt, 'A webhook could not be applied')),
  };
}

export async function imageHistory(database: Database): Promise<History> {
  const calls = database
    .selectFrom('finishCall')
    .select(['outcome', 'createdAt'])
    .orderBy('day', 'desc')
    .orderBy('createdAt', 'desc')
    .limit(1);
  const made = await calls.where('outcome', '=', 'made').executeTakeFirst();
  const failed = await calls.where('outcome', 'not in', ['made', 'sent']).executeTakeFirst();
  return {
    lastSuccess: moment(made?.createdAt, 'A picture was finished'),
    lastFailure: moment(failed?.createdAt, `A call failed (${failed?.outcome})`),
  };
}
