import { hashPassword } from 'better-auth/crypto';
import type { Services } from '../../services.ts';
import { queueMail } from '../mail/queue-mail.ts';
import type { LiveSession } from './known-sessions.ts';
import { passwordChangedLetter } from './letters.ts';
import { storePassword } from './passwords.ts';
import { cancelProofs } from './proofs.ts';
import { endSessions } from './sessions.ts';
import { userOf } from './sign-in-details.ts';

/** Sets her password, perhaps her first, and signs out her other devices. */
export async function changePassword(
  { database, feed, settings }: Services,
  { id, userId: accountId }: LiveSession,
  password: string,
): Promise<void> {
  const hash = await hashPassword(password);
  await database.transaction().execute(async (transaction) => {
    await storePassword(transaction, accountId, hash);
    await cancelProofs(transaction, accountId);
    await endSessions(transaction, accountId, { except: id });
    const { email } = await userOf(transaction, accountId);
    if (settings.SMTP_URL) await queueMail(transaction, passwordChangedLetter({ to: email, accountId }));
  });
  feed.sessionsEnded(accountId);
}
