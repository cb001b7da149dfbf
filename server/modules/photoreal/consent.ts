import { FINISH_CONSENT_ID } from '../../../src/domain/documents/finish.ts';
import type { NamedProvider } from '../../../src/domain/photoreal/provider.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { readRecord, writeRecord } from '../sync/records.ts';
import { cancelJobs } from './jobs/end-job.ts';

const CONSENT = { kind: 'finish-consent', id: FINISH_CONSENT_ID } as const;

export async function hasAgreed(
  database: Database,
  accountId: string,
  provider: NamedProvider,
): Promise<boolean> {
  return (await readRecord(database, { accountId, ...CONSENT }))?.providerId === provider.id;
}

/** Kept as she gave it. One for a provider that has since been replaced allows nothing. */
export async function setConsent(
  transaction: Database,
  accountId: string,
  providerId: string | null,
): Promise<{ cancelled: number }> {
  await writeRecord(transaction, { accountId, ...CONSENT }, () => ({ providerId, at: timestamp() }));
  return { cancelled: providerId === null ? await cancelJobs(transaction, { accountId }) : 0 };
}
