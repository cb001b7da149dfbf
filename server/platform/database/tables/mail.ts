import type { Timestamp } from '../time.ts';

export type MailStatus = 'waiting' | 'sent' | 'failed' | 'skipped';

export interface MailTables {
  mail: {
    id: string;
    accountId: string | null;
    recipient: string;
    kind: string;
    /** A Letter as JSON, kept only while it waits, since it may hold a link or code that opens the account. */
    letter: string | null;
    status: MailStatus;
    attempts: number;
    /** Why it has not been sent. */
    reason: string | null;
    /** When it may next be tried. Once it has stopped waiting, when that was. */
    dueAt: Timestamp;
    expiresAt: Timestamp;
    createdAt: Timestamp;
  };
}
