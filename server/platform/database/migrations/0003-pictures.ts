import type { Kysely } from 'kysely';

export async function createPictures(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable('picture')
    .addColumn('accountId', 'text', (column) => column.notNull().references('user.id').onDelete('cascade'))
    .addColumn('hash', 'text', (column) => column.notNull())
    .addColumn('fileKey', 'text', (column) => column.notNull())
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('width', 'integer', (column) => column.notNull())
    .addColumn('height', 'integer', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('createdAt', 'timestamptz', (column) => column.notNull())
    .addPrimaryKeyConstraint('picture_key', ['accountId', 'hash'])
    .execute();
}
