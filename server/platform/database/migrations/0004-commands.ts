import type { Kysely } from 'kysely';

export async function createCommands(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable('command')
    .addColumn('accountId', 'text', (column) => column.notNull().references('user.id').onDelete('cascade'))
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('fingerprint', 'text', (column) => column.notNull())
    .addColumn('result', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'timestamptz', (column) => column.notNull())
    .addPrimaryKeyConstraint('command_key', ['accountId', 'key'])
    .execute();
}
