import { randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../platform/database/time.ts';
import type { Letter } from './letter.ts';

export const DEFAULT_LIFE_MS = 3 * DAY_MS;
/** The lowest goes first. Someone is sitting and waiting for a link. */
export const PRIORITIES = { link: 0, usual: 1, campaign: 2 } as const;

/** An account whose provider gave no address has a made-up one under this reserved ending. */
const PLACEHOLDER = /\.invalid$/i;

export function isDeliverable(address: string): boolean {
  return address !== '' && !PLACEHOLDER.test(address);
}

/** Stores a letter for the sender, and gives its id. Given a transaction, it is sent only if that commits. */
export async function queueMail(database: Database, letter: Letter): Promise<string | null> {
  if (!isDeliverable(letter.to)) return null;
  const id = randomUUID();
  const now = Date.now();
  await database
    .insertInto('mail')
    .values({
      id,
      accountId: letter.accountId ?? null,
      campaignId: letter.campaign?.id ?? null,
      recipient: letter.to.toLowerCase(),
      kind: letter.kind,
      letter: JSON.stringify(letter),
      status: 'waiting',
      priority: priorityOf(letter),
      attempts: 0,
      reason: null,
      dueAt: timestamp(now),
      expiresAt: timestamp(now + (letter.lifeMs ?? DEFAULT_LIFE_MS)),
      createdAt: timestamp(now),
    })
    .execute();
  return id;
}

function priorityOf({ campaign, lifeMs }: Letter): number {
  if (campaign) return PRIORITIES.campaign;
  return lifeMs === undefined ? PRIORITIES.usual : PRIORITIES.link;
}
