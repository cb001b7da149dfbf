import type { Role } from '../../../../src/domain/roles.ts';
import type { Timestamp } from '../time.ts';

/** The columns of better-auth's tables that our own code reads. */
export interface AccountTables {
  session: { id: string; userId: string; expiresAt: Timestamp };
  user: { id: string; name: string; email: string; role: Role; createdAt: Timestamp };
}
