import {
  type Invited,
  MAX_INVITATIONS,
  type WaitlistQuery,
  type WaitlistRow,
} from '../../../../src/domain/api/admin-inbox.ts';
import type { Page } from '../../../../src/domain/api/admin-list.ts';
import { INVITATION_PATH, invitationTo } from '../../../../src/domain/forms/replies.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../../platform/database/time.ts';
import type { Services } from '../../../services.ts';
import { queueMail } from '../../mail/queue-mail.ts';
import { audit } from '../audit.ts';
import { listPage } from '../list-page.ts';

/** A second click, or a colleague's, sends nothing more. */
const REPEAT_AFTER_MS = 60 * 60_000;
const SEARCHED = ['waitlist.email', 'fullName', 'location'];

export async function findWaiting(
  database: Database,
  { status, ...query }: WaitlistQuery,
): Promise<Page<WaitlistRow>> {
  let entries = database
    .selectFrom('waitlist')
    .leftJoin('user', 'user.email', 'waitlist.email')
    .select([
      'waitlist.email as id',
      'waitlist.createdAt',
      'place',
      'offerUsd',
      'invitedAt',
      'user.id as userId',
    ])
    .select(['fullName', 'weddingDate', 'phone', 'location', 'preferredStyle', 'additionalNotes'])
    .select('referralSource');
  if (status) entries = entries.where('invitedAt', status === 'invited' ? 'is not' : 'is', null);
  const index = { database, of: 'waitlist' } as const;
  const page = await listPage(entries, { table: 'waitlist', key: 'email', search: SEARCHED, index }, query);
  const rows = page.rows.map(({ userId, invitedAt, createdAt, ...entry }) => ({
    ...entry,
    hasAccount: userId !== null,
    invitedAt: invitedAt && timestamp(millisOf(invitedAt)),
    createdAt: timestamp(millisOf(createdAt)),
  }));
  return { ...page, rows };
}

export async function nextInLine(database: Database): Promise<number[]> {
  const rows = await database
    .selectFrom('waitlist')
    .select('place')
    .where('invitedAt', 'is', null)
    .orderBy('place')
    .limit(MAX_INVITATIONS)
    .execute();
  return rows.map(({ place }) => place);
}

/** With no mail set, they are only marked, and staff write to them. */
export function invite(
  { database, settings, site }: Pick<Services, 'database' | 'settings' | 'site'>,
  actorId: string,
  asked: number[],
): Promise<Invited> {
  const delivery = settings.SMTP_URL ? 'mail' : 'by-hand';
  const lately = timestamp(Date.now() - REPEAT_AFTER_MS);
  const { name } = site().brand;
  const action = { label: 'Create your account', path: INVITATION_PATH };
  return database.transaction().execute(async (transaction) => {
    const invited = await transaction
      .updateTable('waitlist')
      .set({ invitedAt: timestamp() })
      .where('place', 'in', asked)
      .where((row) => row('invitedAt', 'is', null).or('invitedAt', '<', lately))
      .returning(['email', 'place', 'offerUsd'])
      .execute();
    if (invited.length === 0) return { invited: 0, delivery };
    if (delivery === 'mail') {
      for (const { email: to, offerUsd } of invited)
        await queueMail(transaction, {
          to,
          kind: 'waitlist-invitation',
          action,
          ...invitationTo(name, offerUsd),
        });
    }
    const detail = { places: invited.map(({ place }) => place), delivery };
    await audit(transaction, { actorId, action: 'invite-from-waitlist', subjectId: null, detail });
    return { invited: invited.length, delivery };
  });
}
