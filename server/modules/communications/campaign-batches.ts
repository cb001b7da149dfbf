import { setImmediate as breathe } from 'node:timers/promises';
import { NAMELESS } from '../../../src/domain/api/admin-mail.ts';
import { PULL_ONLY } from '../../../src/domain/documents/kinds.ts';
import { fillWording } from '../../../src/domain/mail/wording.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { Services } from '../../services.ts';
import { isDeliverable, PRIORITIES, queueMail } from '../mail/queue-mail.ts';
import { postNotice } from '../notices/notify.ts';
import { countRows } from '../staff/count-rows.ts';
import { nextRecipients, type Recipient } from './segments.ts';
import { unsubscribePath } from './unsubscribe-link.ts';

export const BATCH_SIZE = 50;
/** Letters are queued only as fast as they leave, so none expires in a long line. */
export const MOST_WAITING = 200;

type Campaign = Tables['campaign'];

/** Works through the campaigns under way, oldest first, until they are done or the queue is full. */
export async function sendCampaigns(services: Services, stopping: AbortSignal): Promise<void> {
  const { database, feed } = services;
  while (!stopping.aborted && (await nextCampaign(database)) && (await hasRoom(database))) {
    const told = await database.transaction().execute((transaction) => sendBatch(services, transaction));
    for (const accountId of told) feed.announce(accountId, PULL_ONLY);
    await breathe();
  }
}

function nextCampaign(database: Database): Promise<Campaign | undefined> {
  return database
    .selectFrom('campaign')
    .selectAll()
    .where('status', '=', 'sending')
    .orderBy('createdAt')
    .limit(1)
    .executeTakeFirst();
}

async function hasRoom(database: Database): Promise<boolean> {
  const waiting = database
    .selectFrom('mail')
    .where('status', '=', 'waiting')
    .where('priority', '=', PRIORITIES.campaign);
  return (await countRows(waiting)) + BATCH_SIZE <= MOST_WAITING;
}

/** A batch commits with the campaign's place, so a crash neither repeats nor skips anyone. Gives who got a notice. */
async function sendBatch(services: Services, transaction: Database): Promise<string[]> {
  const id = (await nextCampaign(transaction))?.id ?? '';
  const row = transaction.updateTable('campaign').where((where) => where.and({ id, status: 'sending' }));
  // Writing locks the row, so that two servers cannot take the same batch.
  const campaign = await row.set({ status: 'sending' }).returningAll().executeTakeFirst();
  if (!campaign) return [];

  const recipients = await nextRecipients(transaction, campaign, BATCH_SIZE);
  const told: string[] = [];
  let { letters } = campaign;
  for (const recipient of recipients) {
    const { email, accountId } = recipient;
    const { subject, paragraphs } = wordsFor(services, campaign, recipient);
    if (services.settings.SMTP_URL && isDeliverable(email)) {
      const about = { id, unsubscribePath: unsubscribePath(services.secrets, recipient) };
      const addressee = { to: email, accountId: accountId ?? undefined };
      await queueMail(transaction, { ...addressee, kind: 'campaign', subject, paragraphs, campaign: about });
      letters += 1;
    } else if (accountId) {
      const body = paragraphs.join('\n\n');
      await postNotice(transaction, accountId, {
        kind: 'news',
        title: subject,
        body,
        path: '/account',
        key: `campaign/${id}`,
      });
      told.push(accountId);
    }
  }
  const status = recipients.length < BATCH_SIZE ? 'queued' : 'sending';
  const reached = recipients.at(-1)?.place ?? campaign.reached;
  await row.set({ status, reached, letters, notices: campaign.notices + told.length }).execute();
  return told;
}

function wordsFor(
  { site }: Services,
  campaign: Campaign,
  { name }: Recipient,
): ReturnType<typeof fillWording> {
  return fillWording(campaign, { name: name?.trim() || NAMELESS, brand: site().brand.name });
}
