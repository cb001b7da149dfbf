import type { Kysely } from 'kysely';

export async function createPreferences({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('preference')
    .addColumn('accountId', 'text', (column) =>
      column.primaryKey().notNull().references('user.id').onDelete('cascade'),
    )
    .addColumn('preferredCurrency', 'text')
    .execute();
}
