import { monthOf, noUsage, type Use, usageId } from '../../../src/domain/documents/usage.ts';
import type { Database } from '../../platform/database/tables.ts';
import { writeRecord } from '../sync/records.ts';

const KEYS_KEPT = 50;

/** Counts one use in the month it arrives, whatever the device's clock said. */
export async function recordUsage(
  transaction: Database,
  { accountId, key }: { accountId: string; key: string },
  use: Use,
): Promise<{ month: string }> {
  const month = monthOf(Date.now());
  await writeRecord(transaction, { accountId, kind: 'usage', id: usageId(month) }, (usage) => {
    const { counts, latestKeys } = usage ?? noUsage(month);
    return {
      month,
      counts: { ...counts, [use]: counts[use] + 1 },
      latestKeys: [key, ...latestKeys].slice(0, KEYS_KEPT),
    };
  });
  return { month };
}
