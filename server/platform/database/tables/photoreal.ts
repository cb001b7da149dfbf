import type { View } from '../../../../src/domain/picture.ts';
import type { Timestamp } from '../time.ts';

interface OfVersion {
  accountId: string;
  designId: string;
  versionId: string;
}

export interface PhotorealTables {
  /** Work still to do. The row goes when the job ends, and her `finish` record says how. */
  finishJob: OfVersion & {
    id: string;
    /** The action and the guides, as JSON. */
    request: string;
    /** The side to make next. */
    view: View;
    sidesLeft: number;
    sidesMade: number;
    /** Her plan's rank when she asked. The highest goes first. */
    priority: number;
    /** The key under which this version may have an included finish. */
    includedKey: string;
    /** The month from which a change request was taken. Null if the included finish was spent instead. */
    chargedMonth: string | null;
    /** Names the worker's hold on it. Null while it waits. */
    lease: string | null;
    /** A call that may have left, and whose outcome has not been stored. */
    callId: string | null;
    retries: number;
    /** When it may next be claimed: the end of its lease, or of a wait that the provider asked for. */
    dueAt: Timestamp;
    createdAt: Timestamp;
  };
  /** One request to the provider. It outlasts her account, without her name, since the operator paid for it. */
  finishCall: {
    id: string;
    accountId: string | null;
    /** YYYY-MM-DD, in UTC. */
    day: string;
    /** 'sent' until it is 'made', or has the cause of its failure. */
    outcome: string;
    /** The provider's status and code. */
    detail: string | null;
    /** 0 once the provider has said that it did no work, else 1. */
    billable: number;
    inputTokens: number;
    outputTokens: number;
    createdAt: Timestamp;
  };
  /** The clean picture behind a watermarked one. With no row in `picture`, no link to it can be had. */
  finishOriginal: OfVersion & { view: View; markedPicture: string; fileKey: string };
  /** When a deleted design's finishes go. Until then, undoing the deletion brings them back. */
  finishRemoval: { accountId: string; designId: string; dueAt: Timestamp };
  /** A finish that came with a render or text edit and has not been spent, by that usage command's key. */
  includedFinish: { accountId: string; key: string };
  /** Limits that staff set in the console. */
  operatorLimit: { name: string; value: number };
}
