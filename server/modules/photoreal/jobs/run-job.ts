import { writeFinish } from '../results/finish-records.ts';
import { endJob } from './end-job.ts';
import { HeldJob } from './held-job.ts';
import { makeSide, type Workshop } from './make-side.ts';
import type { Hold, Job } from './queue.ts';
import { settleFailure } from './settle-failure.ts';

export type Parts = Omit<Workshop, 'provider' | 'named'> & Partial<Workshop>;

/** Works on a claimed job until it ends, goes back to the queue or is taken away. */
export async function runJob(parts: Parts, claimed: Job & Hold, stopping: AbortSignal): Promise<void> {
  const { provider, named, logger } = parts;
  const held = new HeldJob(parts, claimed, stopping);
  try {
    if (claimed.callId !== null) {
      logger.warn({ job: claimed.id }, 'A call was under way when its server stopped, and is not sent again');
      await held.change((transaction, job) => settleFailure(transaction, job, { outcome: 'interrupted' }));
    } else if (!provider || !named) {
      await held.change((transaction, job) =>
        endJob(transaction, job, { phase: 'failed', error: 'not-set-up' }),
      );
    } else {
      if (claimed.sidesMade === 0) {
        await held.change((transaction, job) => writeFinish(transaction, job, { phase: 'analyzing' }));
      }
      for (let job = await held.read(); job; job = await held.read()) {
        await makeSide({ ...parts, provider, named }, held, job, stopping);
      }
    }
  } catch (error) {
    logger.error({ job: claimed.id, err: error }, 'A finish failed');
    // Should this fail too, the lease runs out and the job is settled then.
    await held.change((transaction, job) => settleFailure(transaction, job, { outcome: 'internal' }));
  } finally {
    held.letGo();
  }
}
