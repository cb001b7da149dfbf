import type { Message } from '../../../../src/domain/messages/message.ts';
import type { Thread } from '../../../../src/domain/messages/thread.ts';
import type { PlanId } from '../../../../src/domain/plans.ts';
import type { Timestamp } from '../time.ts';

export interface MessageTables {
  thread: Pick<
    Thread,
    'orderId' | 'topic' | 'subject' | 'status' | 'preview' | 'fromStaff' | 'readByBride'
  > & {
    id: string;
    accountId: string;
    clientId: string | null;
    /** The report that it began as. */
    ticketId: string | null;
    /** Of her present plan. The lowest is answered first. */
    priority: number;
    fromBride: number;
    readByStaff: number;
    /** How many of staff's messages her notices have covered, and when the latest was sent. */
    toldOf: number;
    toldAt: Timestamp | null;
    /** The time of her oldest unanswered message. */
    waitingSince: Timestamp | null;
    firstWaitedAt: Timestamp | null;
    firstWaitedOnPlan: PlanId | null;
    firstAnsweredAt: Timestamp | null;
    createdAt: Timestamp;
    movedAt: Timestamp;
  };
  threadMessage: {
    /** The thread's owner, whoever wrote it. */
    accountId: string;
    id: string;
    threadId: string;
    number: number;
    sender: Message['by'];
    staffId: string | null;
    text: string;
    /** MessagePicture[] as JSON. */
    pictures: string;
    createdAt: Timestamp;
  };
}
