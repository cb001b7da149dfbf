import type { FinishError } from '../../../../src/domain/photoreal/errors.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { includeFinish, isIncluded, returnCharge } from '../charges.ts';
import { type VersionKey, writeFinish } from '../results/finish-records.ts';
import { closeCall } from './calls.ts';
import type { Job } from './queue.ts';

export type Ending = { phase: 'complete' | 'cancelled' } | { phase: 'failed'; error: FinishError };

/** Removes the job, settles its charge and tells her, all at once. Its worker then finds its hold gone. */
export async function endJob(transaction: Database, job: Job, ending: Ending): Promise<void> {
  await transaction.deleteFrom('finishJob').where('id', '=', job.id).execute();
  const included = { accountId: job.accountId, key: job.includedKey };
  // Were the charge returned here, cancelling after each first side would give pictures for nothing.
  if (ending.phase === 'cancelled' && job.sidesMade > 0) await includeFinish(transaction, included);
  else if (ending.phase !== 'complete') await returnCharge(transaction, job);
  const isRetryIncluded = await isIncluded(transaction, included);
  await writeFinish(transaction, job, { error: null, ...ending, isRetryIncluded });
}

/** Of an account, or of one version. Gives how many there were. */
export async function cancelJobs(
  transaction: Database,
  { accountId, designId, versionId }: Partial<VersionKey> & { accountId: string },
): Promise<number> {
  const jobs = await transaction
    .selectFrom('finishJob')
    .selectAll()
    .where((where) => where.and({ accountId, designId, versionId }))
    .execute();
  for (const job of jobs) {
    await closeCall(transaction, job.callId, { outcome: 'cancelled' });
    await endJob(transaction, job, { phase: 'cancelled' });
  }
  return jobs.length;
}

/** For an account that is being erased, so that no result lands in a folder that has been emptied. */
export function abandonJobs(database: Database, accountId: string): Promise<number> {
  return database.transaction().execute((transaction) => cancelJobs(transaction, { accountId }));
}
