import type { CommandOf } from '../../../src/domain/api/commands.ts';
import { newId } from '../../../src/domain/id.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { requireDesign } from '../commands/ownership.ts';

/** Notes that she downloaded a design, or handed it to another app. */
export async function recordShare(
  transaction: Database,
  accountId: string,
  { designId, platform }: CommandOf<'record-share'>,
): Promise<{ shareId: string }> {
  await requireDesign(transaction, accountId, { designId });
  const id = newId();
  await transaction
    .insertInto('designShare')
    .values({
      id,
      accountId,
      designId,
      platform,
      format: 'square',
      watermarkStyle: 'subtle',
      createdAt: timestamp(),
    })
    .execute();
  return { shareId: id };
}
