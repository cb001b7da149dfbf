import type { Selectable } from 'kysely';
import type { MailStatus } from '../../platform/database/tables/mail.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY_MS, millisOf, timestamp } from '../../platform/database/time.ts';
import type { Services } from '../../services.ts';
import { createPost, type Post } from './post.ts';

type Queued = Selectable<Tables['mail']>;

interface Outcome {
  status: MailStatus;
  reason: string | null;
}

const POLL_MS = 400;
/** Longer than any attempt. A letter whose sender died meanwhile is then due again. */
const CLAIM_MS = 3 * 60_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60 * 60_000;
const KEPT_MS = 30 * DAY_MS;

/** It runs with no mail server too, settling each letter as skipped, so none goes out when one is set later. */
export function startMailSender(services: Services): void {
  const { database, background, logger } = services;
  const post = createPost(services);

  background.repeat('Sending mail', POLL_MS, async (stopping) => {
    while (!stopping.aborted) {
      const mail = await claimNext(database);
      if (!mail) return;
      const outcome = await attempt(mail, post);
      await record(database, mail, outcome);
      const level = outcome.status === 'failed' || outcome.status === 'waiting' ? 'warn' : 'debug';
      logger[level]({ mail: mail.id, kind: mail.kind, ...outcome }, 'Tried to send a letter');
    }
  });

  background.repeat('Clearing old mail', DAY_MS, async () => {
    await database
      .deleteFrom('mail')
      .where('status', '!=', 'waiting')
      .where('dueAt', '<', timestamp(Date.now() - KEPT_MS))
      .execute();
  });
}

/** Of two servers that pick the same letter, only one finds its count of attempts unchanged. */
async function claimNext(database: Database): Promise<Queued | undefined> {
  const due = await database
    .selectFrom('mail')
    .select(['id', 'attempts'])
    .where('status', '=', 'waiting')
    .where('dueAt', '<=', timestamp())
    .orderBy('dueAt')
    .limit(1)
    .executeTakeFirst();
  if (!due) return undefined;
  const claimed = await database
    .updateTable('mail')
    .set({ attempts: due.attempts + 1, dueAt: timestamp(Date.now() + CLAIM_MS) })
    .where((where) => where.and(due))
    .returningAll()
    .executeTakeFirst();
  return claimed ?? claimNext(database);
}

async function attempt({ id, letter, expiresAt, reason }: Queued, post: Post | undefined): Promise<Outcome> {
  if (!post) return { status: 'skipped', reason: 'SMTP_URL is not set.' };
  if (letter === null || millisOf(expiresAt) <= Date.now()) {
    return { status: 'failed', reason: `It expired before it could be sent. ${reason ?? ''}`.trim() };
  }
  const undelivered = await post(JSON.parse(letter), id);
  if (!undelivered) return { status: 'sent', reason: null };
  return { status: undelivered.isFinal ? 'failed' : 'waiting', reason: undelivered.reason };
}

async function record(database: Database, { id, attempts }: Queued, outcome: Outcome): Promise<void> {
  const retryMs = Math.min(FIRST_RETRY_MS * 3 ** (attempts - 1), LONGEST_RETRY_MS);
  const next =
    outcome.status === 'waiting'
      ? { dueAt: timestamp(Date.now() + retryMs) }
      : { dueAt: timestamp(), letter: null };
  await database
    .updateTable('mail')
    .set({ ...outcome, ...next })
    .where('id', '=', id)
    .execute();
}
