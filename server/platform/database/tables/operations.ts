import type { AlertKind } from '../../../../src/domain/api/admin-alerts.ts';
import type { Campaign, Segment } from '../../../../src/domain/api/admin-mail.ts';
import type { Maker, MakerFields } from '../../../../src/domain/api/admin-makers.ts';
import type { WaitKind } from '../../../../src/domain/api/admin-targets.ts';
import type { PlanId } from '../../../../src/domain/plans.ts';
import type { Timestamp } from '../time.ts';

interface Made {
  id: string;
  createdAt: Timestamp;
}

export interface OperationTables {
  maker: Made & MakerFields & Pick<Maker, 'status'>;
  assignment: { orderId: string; accountId: string; makerId: string; createdAt: Timestamp };
  /** A tech pack that went to a maker. `mailId` is null if staff passed it on themselves. */
  dispatch: Made & {
    orderId: string;
    accountId: string;
    makerId: string;
    revision: number;
    mailId: string | null;
  };
  /** A time that she waited for the house. Its plan and deadline are those of the moment it began. */
  wait: Made & {
    kind: WaitKind;
    /** The thread, quote or order. */
    subjectId: string;
    /** These repeat it, so that the wait is deleted with its thread or quote. An order lasts as long as its account. */
    threadId: string | null;
    quoteId: string | null;
    accountId: string;
    plan: PlanId;
    title: string;
    warnAt: Timestamp;
    dueAt: Timestamp;
    endedAt: Timestamp | null;
  };
  followUp: Made & {
    note: string;
    accountId: string | null;
    orderId: string | null;
    /** A day, as its midnight in UTC. */
    dueAt: Timestamp;
    doneAt: Timestamp | null;
  };
  alert: Made & { kind: AlertKind; title: string; detail: string; path: string; accountId: string | null };
  /** `accountId` is the admin's. */
  alertRead: { alertId: string; accountId: string };
  /** Staff's words in place of a template's own. */
  mailWording: { id: string; subject: string; body: string };
  campaign: Made & {
    segment: Segment;
    subject: string;
    body: string;
    status: Campaign['status'];
    /** The place of the last recipient so far. */
    reached: string | null;
    expected: number;
    letters: number;
    notices: number;
  };
  /** Wants no news. With `accountId`, that holds at her later addresses too. */
  optOut: { email: string; accountId: string | null; createdAt: Timestamp };
}
