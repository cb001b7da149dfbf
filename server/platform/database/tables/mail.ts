import type { Timestamp } from '../time.ts';

export type MailStatus = 'waiting' | 'sent' | 'failed' | 'skipped';

export interface MailTables {
  mail: {
    id: string;
    accountId: string | null;
    campaignId: string | null;
    recipient: string;
    kind: string;
    /** A Letter as JSON. It may open the account, so it is kept only while it waits or can safely be retried. */
    letter: string | null;
    status: MailStatus;
    /** The lowest is sent first. */
    priority: number;
    attempts: number;
    /** Why it has not been sent. */
    reason: string | null;
    /** When it may next be tried. Once it has stopped waiting, when that was. */
    dueAt: Timestamp;
    expiresAt: Timestamp;
    createdAt: Timestamp;
  };
}
