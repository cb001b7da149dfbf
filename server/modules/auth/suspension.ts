import type { BetterAuthOptions } from 'better-auth';
import { APIError } from 'better-auth/api';
import { SUSPENDED } from '../../../src/domain/sign-in-providers.ts';
import type { Database } from '../../platform/database/tables.ts';

export const SUSPENDED_CODE = 'ACCOUNT_SUSPENDED';

/** Every way of signing in ends by making a session, and only once she has proved who she is. */
export const refuseSuspended: NonNullable<BetterAuthOptions['databaseHooks']>['session'] = {
  create: {
    async before({ userId }, endpoint): Promise<void> {
      // Its own adapter, since this may run inside a transaction of better-auth's.
      const user = await endpoint?.context.internalAdapter.findUserById(userId);
      if (user && 'suspendedAt' in user && user.suspendedAt)
        throw APIError.from('FORBIDDEN', { code: SUSPENDED_CODE, message: SUSPENDED });
    },
  },
};

export async function isSuspended(database: Database, accountId: string): Promise<boolean> {
  const user = database.selectFrom('user').select('suspendedAt').where('id', '=', accountId);
  return Boolean((await user.executeTakeFirst())?.suspendedAt);
}
