import type { Page } from '../../../src/domain/api/admin-list.ts';
import {
  CAMPAIGN_PLACEHOLDERS,
  type Campaign,
  type CampaignDetail,
  type CampaignQuery,
  type NewCampaign,
} from '../../../src/domain/api/admin-mail.ts';
import { firstFault } from '../../../src/domain/forms/fields.ts';
import { placeholderFaults } from '../../../src/domain/mail/wording.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY_MS, isoOf, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { withdrawMail } from '../mail/withdraw-mail.ts';
import { audit } from '../staff/audit.ts';
import { listPage } from '../staff/list-page.ts';
import { countSegment, isWaitlist } from './segments.ts';

/** Stores it for `sendCampaigns`. A repeated id does nothing. */
export async function startCampaign(
  { database, settings }: Services,
  actorId: string,
  campaign: NewCampaign,
): Promise<void> {
  const { id, ...content } = campaign;
  const { segment } = content;
  const fault = firstFault(placeholderFaults(campaign, CAMPAIGN_PLACEHOLDERS));
  if (fault) throw new HttpError('invalid-request', fault);
  if (isWaitlist(segment) && !settings.SMTP_URL)
    throw new HttpError('not-set-up', 'The waitlist can be reached only by mail, and no mail server is set.');

  await database.transaction().execute(async (transaction) => {
    const campaigns = transaction.selectFrom('campaign').select('id');
    const same = campaigns.where((where) => where.and(content));
    if (await same.where('id', '=', id).executeTakeFirst()) return;
    if (await campaigns.where('id', '=', id).executeTakeFirst())
      throw new HttpError('key-reused', 'This message has already gone, in other words.');
    // After a reload, or from a colleague, it comes under a new id.
    if (await same.where('createdAt', '>', timestamp(Date.now() - DAY_MS)).executeTakeFirst())
      throw new HttpError('wrong-state', 'These words have been sent to this segment within the last day.');
    const expected = await countSegment(transaction, segment);
    if (expected === 0) throw new HttpError('wrong-state', 'There is nobody in this segment.');

    const progress = { status: 'sending', reached: null, expected, letters: 0, notices: 0 } as const;
    await transaction
      .insertInto('campaign')
      .values({ ...campaign, ...progress, createdAt: timestamp() })
      .execute();
    await audit(transaction, {
      actorId,
      action: 'send-campaign',
      subjectId: null,
      detail: { campaignId: id, segment, expected },
    });
  });
}

/** Whoever has not had it yet never will. */
export function stopCampaign(database: Database, actorId: string, id: string): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { status, delivery } = await describeCampaign(transaction, id);
    if (status === 'stopped') return;
    if (status === 'queued' && !delivery.waiting)
      throw new HttpError('wrong-state', 'It has all gone already.');
    await transaction.updateTable('campaign').set({ status: 'stopped' }).where('id', '=', id).execute();
    await withdrawMail(transaction, { campaignId: id }, 'Staff stopped the message.');
    await audit(transaction, {
      actorId,
      action: 'stop-campaign',
      subjectId: null,
      detail: { campaignId: id },
    });
  });
}

export async function listCampaigns(database: Database, query: CampaignQuery): Promise<Page<Campaign>> {
  const all = database.selectFrom('campaign').selectAll();
  const campaigns = query.to
    ? all.where('segment', query.to === 'waitlist' ? 'in' : 'not in', ['waitlist', 'waitlist-only'])
    : all;
  const page = await listPage(campaigns, { table: 'campaign', search: ['subject', 'body'] }, query);
  return { ...page, rows: page.rows.map(toCampaign) };
}

export async function describeCampaign(database: Database, id: string): Promise<CampaignDetail> {
  const campaign = await database
    .selectFrom('campaign')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such message.'));
  const counts = await database
    .selectFrom('mail')
    .select(({ fn }) => ['status', fn.countAll().as('count')])
    .where('campaignId', '=', id)
    .groupBy('status')
    .execute();
  const delivery = Object.fromEntries(counts.map(({ status, count }) => [status, Number(count)]));
  return { ...toCampaign(campaign), delivery };
}

function toCampaign({ reached: _, createdAt, ...campaign }: Tables['campaign']): Campaign {
  return { ...campaign, createdAt: isoOf(createdAt) };
}
