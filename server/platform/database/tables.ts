import type { Kysely } from 'kysely';

/** The tables our own code queries. better-auth alone writes session, and alone reads user, account and verification. */
export interface Tables {
  changeCounter: { accountId: string; latest: number };
  command: {
    accountId: string;
    /** The idempotency key. */
    key: string;
    type: string;
    /** Tells a repeat from another command under the same key. */
    fingerprint: string;
    /** JSON. */
    result: string;
    createdAt: string;
  };
  document: {
    accountId: string;
    collection: string;
    id: string;
    kind: string;
    /** Numbered from the account's counter each time the document is written. */
    change: number;
    /** A SyncedDocument as JSON. */
    body: string;
  };
  picture: {
    accountId: string;
    /** Of the bytes as uploaded. The stored file differs if metadata had to be removed. */
    hash: string;
    fileKey: string;
    type: string;
    width: number;
    height: number;
    bytes: number;
    createdAt: string;
  };
  session: { id: string; userId: string; expiresAt: string | Date };
}

export type Database = Kysely<Tables>;
