import type { Kysely } from 'kysely';

export async function createDocuments(database: Kysely<unknown>): Promise<void> {
  // A row for each account, because PostgreSQL's sequences commit out of order and a pull would skip changes.
  await database.schema
    .createTable('changeCounter')
    .addColumn('accountId', 'text', (column) =>
      column.primaryKey().notNull().references('user.id').onDelete('cascade'),
    )
    .addColumn('latest', 'integer', (column) => column.notNull())
    .execute();

  await database.schema
    .createTable('document')
    .addColumn('accountId', 'text', (column) => column.notNull().references('user.id').onDelete('cascade'))
    .addColumn('collection', 'text', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('change', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('document_key', ['accountId', 'collection', 'id'])
    .execute();

  await database.schema
    .createIndex('document_changes')
    .on('document')
    .columns(['accountId', 'collection', 'change'])
    .execute();
}
