import type { Database } from '../../platform/database/tables.ts';

export async function findAccountId(database: Database, email: string): Promise<string | undefined> {
  const user = await database
    .selectFrom('user')
    .select('id')
    .where('email', '=', email.trim().toLowerCase())
    .executeTakeFirst();
  return user?.id;
}
