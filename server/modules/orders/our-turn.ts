import type { OurTurn } from '../../../src/domain/api/admin-orders.ts';
import type { Database } from '../../platform/database/tables.ts';

export async function countOurTurn(database: Database): Promise<OurTurn> {
  async function count(table: 'quote' | 'gownOrder'): Promise<number> {
    const { waiting } = await database
      .selectFrom(table)
      .select(({ fn }) => fn.countAll().as('waiting'))
      .where('turn', '=', 'staff')
      .executeTakeFirstOrThrow();
    return Number(waiting);
  }
  return { quotes: await count('quote'), orders: await count('gownOrder') };
}
