import type { Database } from '../../platform/database/tables.ts';
import { userOf } from '../auth/sign-in-details.ts';

export interface Owner {
  id: string;
  /** Null unless she has confirmed it. Without mail, anyone can sign up with another person's address. */
  provenEmail: string | null;
}

export async function findOwner(database: Database, accountId: string): Promise<Owner> {
  const { email, emailVerified } = await userOf(database, accountId);
  return { id: accountId, provenEmail: emailVerified ? email : null };
}
