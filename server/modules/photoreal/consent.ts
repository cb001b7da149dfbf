import { finishConsentId } from '../../../src/domain/documents/finish.ts';
import type { NamedProvider } from '../../../src/domain/photoreal/provider.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { clientOfDesign } from '../boutiques/clients.ts';
import { readRecord, writeRecord } from '../sync/records.ts';
import { cancelJobs } from './jobs/end-job.ts';
import type { DesignKey } from './results/finish-records.ts';

/** Whether the design's owner has. In a boutique, that is its client. */
export async function hasAgreed(
  database: Database,
  design: DesignKey,
  provider: NamedProvider,
): Promise<boolean> {
  const id = finishConsentId(await clientOfDesign(database, design));
  const consent = await readRecord(database, { accountId: design.accountId, kind: 'finish-consent', id });
  return consent?.providerId === provider.id;
}

/** Kept as she gave it. One for a provider that has since been replaced allows nothing. */
export async function setConsent(
  transaction: Database,
  accountId: string,
  providerId: string | null,
  clientId: string | null = null,
): Promise<{ cancelled: number }> {
  const record = { accountId, clientId, kind: 'finish-consent', id: finishConsentId(clientId) } as const;
  await writeRecord(transaction, record, () => ({ providerId, at: timestamp() }));
  return { cancelled: providerId === null ? await cancelHerJobs(transaction, accountId, clientId) : 0 };
}

async function cancelHerJobs(
  transaction: Database,
  accountId: string,
  clientId: string | null,
): Promise<number> {
  const jobs = transaction.selectFrom('finishJob').select(['accountId', 'designId']);
  let cancelled = 0;
  for (const design of await jobs.where('accountId', '=', accountId).execute())
    if ((await clientOfDesign(transaction, design)) === clientId)
      cancelled += await cancelJobs(transaction, design);
  return cancelled;
}
