import type { Selectable } from 'kysely';
import type { CommandOf } from '../../../src/domain/api/commands.ts';
import type { Gown } from '../../../src/domain/gown/gown.ts';
import { newId } from '../../../src/domain/id.ts';
import { itemsById } from '../../../src/domain/sync/history.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { requireDesign, requirePictures } from '../commands/ownership.ts';
import { threadFromTicket } from '../messages/reports.ts';
import { requireQuotes } from '../plans/subscriptions.ts';

export const MAX_TICKETS_A_DAY = 30;

type Ticket = Selectable<Tables['supportTicket']>;
type NewTicket = Omit<CommandOf<'request-quote'>, 'type'> & Pick<Ticket, 'category' | 'picture' | 'view'>;

interface OpenTicket extends Omit<Ticket, 'gown'> {
  gown: Gown | null;
  /** The picture's key in the file store. */
  pictureFile: string | null;
}

export async function requestQuote(
  transaction: Database,
  accountId: string,
  request: CommandOf<'request-quote'>,
): Promise<{ ticketId: string }> {
  await requireQuotes(transaction, accountId);
  return openTicket(transaction, accountId, {
    ...request,
    category: 'quote-request',
    picture: null,
    view: null,
  });
}

/** A ticket about one of her designs, with her message as its first. It is answered in its thread. */
export async function openTicket(
  transaction: Database,
  accountId: string,
  { designId, versionId, category, picture, view, message }: NewTicket,
): Promise<{ ticketId: string }> {
  const design = await requireDesign(transaction, accountId, { designId, versionId });
  await requirePictures(transaction, accountId, [picture]);
  await refuseFlood(transaction, accountId);
  const { email } = await transaction
    .selectFrom('user')
    .select('email')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();

  const ticketId = newId();
  const createdAt = timestamp();
  const version = itemsById(design.data.versions).get(versionId);
  const gown = version ? JSON.stringify(version.gown) : null;
  const about = { designId, versionId, gown, picture, view, prompt: String(design.data.prompt ?? '') };
  const handling = { category, status: 'open', priority: 'normal' };
  await transaction
    .insertInto('supportTicket')
    .values({ id: ticketId, accountId, email, ...about, ...handling, initialMessage: message, createdAt })
    .execute();
  await transaction
    .insertInto('ticketMessage')
    .values({ id: newId(), ticketId, senderType: 'user', senderId: accountId, message, createdAt })
    .execute();
  await threadFromTicket(transaction, ticketId);
  return { ticketId };
}

/** Oldest first. */
export async function listOpenTickets(database: Database): Promise<OpenTicket[]> {
  const rows = await database
    .selectFrom('supportTicket as ticket')
    .leftJoin('picture', (join) =>
      join.onRef('picture.accountId', '=', 'ticket.accountId').onRef('picture.hash', '=', 'ticket.picture'),
    )
    .selectAll('ticket')
    .select('picture.fileKey as pictureFile')
    .where('ticket.status', '=', 'open')
    .orderBy('ticket.createdAt')
    .execute();
  return rows.map((row) => ({ ...row, gown: row.gown === null ? null : JSON.parse(row.gown) }));
}

async function refuseFlood(database: Database, accountId: string): Promise<void> {
  const today = await database
    .selectFrom('supportTicket')
    .select('id')
    .where('accountId', '=', accountId)
    .where('createdAt', '>', timestamp(Date.now() - DAY_MS))
    .execute();
  if (today.length < MAX_TICKETS_A_DAY) return;
  throw new HttpError(
    'limit-reached',
    `You have sent us ${MAX_TICKETS_A_DAY} messages in a day, which is the limit. Please retry this one tomorrow.`,
  );
}
