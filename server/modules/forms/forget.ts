import { normaliseEmail } from '../../../src/domain/forms/fields.ts';
import type { Database } from '../../platform/database/tables.ts';
import { dropIdleOptOuts } from '../communications/opt-outs.ts';

/** Deletes what an address sent through the public forms, and gives how many records that was. */
export function forgetSender(database: Database, address: string): Promise<number> {
  const email = normaliseEmail(address);
  return database.transaction().execute(async (transaction) => {
    let deleted = 0;
    for (const table of ['waitlist', 'inquiry'] as const) {
      const result = await transaction.deleteFrom(table).where('email', '=', email).executeTakeFirstOrThrow();
      deleted += Number(result.numDeletedRows);
    }
    await transaction
      .deleteFrom('mail')
      .where('recipient', '=', email)
      .where('kind', 'in', ['campaign', 'inquiry-answer', 'waitlist-invitation'])
      .execute();
    await dropIdleOptOuts(transaction);
    return deleted;
  });
}
