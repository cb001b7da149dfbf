import { randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import type { Letter } from './letter.ts';

const DEFAULT_LIFE_MS = 3 * DAY_MS;
/** An account whose provider gave no address has a made-up one under this reserved ending. */
const PLACEHOLDER = /\.invalid$/i;

/** Stores a letter for the sender. Given a transaction, it is sent only if that commits. */
export async function queueMail(database: Database, letter: Letter): Promise<void> {
  if (PLACEHOLDER.test(letter.to)) return;
  const now = Date.now();
  await database
    .insertInto('mail')
    .values({
      id: randomUUID(),
      accountId: letter.accountId ?? null,
      recipient: letter.to.toLowerCase(),
      kind: letter.kind,
      letter: JSON.stringify(letter),
      status: 'waiting',
      attempts: 0,
      reason: null,
      dueAt: timestamp(now),
      expiresAt: timestamp(now + (letter.lifeMs ?? DEFAULT_LIFE_MS)),
      createdAt: timestamp(now),
    })
    .execute();
}
