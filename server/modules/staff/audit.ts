import { newId } from '../../../src/domain/id.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';

interface Deed {
  /** Null for the command line. */
  actorId: string | null;
  /** Such as 'confirm-payment'. */
  action: string;
  subjectId: string | null;
  detail?: object;
}

/** Notes what staff did. Call it in the transaction that does it, so that neither happens alone. */
export async function audit(transaction: Database, { detail = {}, ...deed }: Deed): Promise<void> {
  await transaction
    .insertInto('auditEntry')
    .values({ id: newId(), ...deed, detail: JSON.stringify(detail), createdAt: timestamp() })
    .execute();
}
