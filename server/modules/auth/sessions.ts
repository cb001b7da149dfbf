import type { DeviceSession } from '../../../src/domain/api/sign-in.ts';
import type { Database } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import { deviceName } from './device-name.ts';
import type { LiveSession } from './known-sessions.ts';

/** This one first, then the most recently used. */
export async function listSessions(
  database: Database,
  current: Pick<LiveSession, 'userId'> & Partial<LiveSession>,
): Promise<DeviceSession[]> {
  const rows = await database
    .selectFrom('session')
    .select(['id', 'userAgent', 'createdAt', 'updatedAt'])
    .where('userId', '=', current.userId)
    .where('expiresAt', '>', timestamp())
    .orderBy('updatedAt', 'desc')
    .execute();
  return rows
    .map(({ id, userAgent, createdAt, updatedAt }) => ({
      id,
      isCurrent: id === current.id,
      device: deviceName(userAgent ?? ''),
      signedInAt: timestamp(millisOf(createdAt)),
      lastActiveAt: timestamp(millisOf(updatedAt)),
    }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}

/** Ends all her sessions, or as `which` narrows them. Once that is committed, tell `feed.sessionsEnded`. */
export async function endSessions(
  database: Database,
  accountId: string,
  which: { except?: string; only?: string } = {},
): Promise<void> {
  let ending = database.deleteFrom('session').where('userId', '=', accountId);
  if (which.except !== undefined) ending = ending.where('id', '!=', which.except);
  if (which.only !== undefined) ending = ending.where('id', '=', which.only);
  await ending.execute();
}
