import type { Selectable } from 'kysely';
import type { SignInDetails } from '../../../src/domain/api/account.ts';
import { PROVIDERS } from '../../../src/domain/sign-in-providers.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../platform/database/time.ts';
import { shownEmail } from './no-email.ts';
import { BY_PASSWORD } from './passwords.ts';
import { findProof } from './proofs.ts';

export function userOf(database: Database, accountId: string): Promise<Selectable<Tables['user']>> {
  return database.selectFrom('user').selectAll().where('id', '=', accountId).executeTakeFirstOrThrow();
}

export async function signInDetails(database: Database, accountId: string): Promise<SignInDetails> {
  const user = await userOf(database, accountId);
  const ways = await database
    .selectFrom('account')
    .select('providerId')
    .where('userId', '=', accountId)
    .execute();
  const has = (way: string): boolean => ways.some(({ providerId }) => providerId === way);
  return {
    email: shownEmail(user.email),
    emailConfirmed: Boolean(user.emailVerified),
    pendingEmail: (await findProof(database, ['new-email'], { subject: accountId }))?.email ?? null,
    hasPassword: has(BY_PASSWORD),
    providers: PROVIDERS.filter(has),
    createdAt: timestamp(millisOf(user.createdAt)),
  };
}
