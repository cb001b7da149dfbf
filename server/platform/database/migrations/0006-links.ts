import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const link = (column: Column): Column => column.notNull().references('link.id').onDelete('cascade');

export async function createLinks({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('link')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('accountId', 'text', (column) => column.notNull().references('user.id').onDelete('cascade'))
    .addColumn('terms', 'text', required)
    .addColumn('views', 'integer', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addColumn('expiresAt', 'timestamptz')
    .addColumn('revokedAt', 'timestamptz')
    .execute();
  await schema.createIndex('link_owner').on('link').column('accountId').execute();

  await schema
    .createTable('linkVote')
    .addColumn('linkId', 'text', link)
    .addColumn('guestId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('gown', 'integer', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addPrimaryKeyConstraint('vote_key', ['linkId', 'guestId'])
    .execute();

  await schema
    .createTable('linkComment')
    .addColumn('linkId', 'text', link)
    .addColumn('id', 'text', required)
    .addColumn('guestId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('gown', 'integer')
    .addColumn('text', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addPrimaryKeyConstraint('comment_key', ['linkId', 'id'])
    .execute();
}
