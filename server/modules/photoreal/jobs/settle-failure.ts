import type { Cause } from '../../../../src/domain/photoreal/causes.ts';
import type { FinishError } from '../../../../src/domain/photoreal/errors.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { writeFinish } from '../results/finish-records.ts';
import { type CallEnding, closeCall } from './calls.ts';
import { endJob } from './end-job.ts';
import { type Hold, type Job, updateHeld } from './queue.ts';

const MAX_RETRIES = 3;

/** What she is told. Every other cause is the operator's business, and to her the service is unavailable. */
const TOLD: Partial<Record<Cause, FinishError>> = {
  refused: 'refused',
  empty: 'no-image',
  unusable: 'no-image',
  unchanged: 'unchanged',
  'timed-out': 'timed-out',
  interrupted: 'interrupted',
  internal: 'failed',
};

export interface Failure extends CallEnding {
  outcome: Cause;
  /** Given only where the provider did no work, so that sending again cannot be paid for twice. */
  retryAfterMs?: number | null;
}

export async function settleFailure(transaction: Database, job: Job & Hold, failure: Failure): Promise<void> {
  await closeCall(transaction, job.callId, failure);
  if (!failure.retryAfterMs || job.retries >= MAX_RETRIES) {
    return endJob(transaction, job, { phase: 'failed', error: TOLD[failure.outcome] ?? 'unavailable' });
  }
  await putBack(transaction, job, failure.retryAfterMs, job.retries + 1);
}

/** Returns a job with no call under way to the queue, where it keeps its place and holds no worker. */
export async function putBack(
  transaction: Database,
  job: Job & Hold,
  waitMs = 0,
  retries = job.retries,
): Promise<void> {
  const dueAt = timestamp(Date.now() + waitMs);
  await updateHeld(transaction, job, { lease: null, callId: null, dueAt, retries });
  await writeFinish(transaction, job, { phase: 'queued' });
}
