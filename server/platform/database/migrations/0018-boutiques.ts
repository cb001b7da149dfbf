import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const owner = (column: Column): Column => column.notNull().references('user.id').onDelete('cascade');

export async function createBoutiques({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('boutique')
    .addColumn('id', 'text', (column) => owner(column).primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('whereabouts', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('boutique_newest').on('boutique').columns(['createdAt', 'id']).execute();
  await schema.createIndex('boutique_status').on('boutique').columns(['status', 'createdAt', 'id']).execute();

  await schema
    .createTable('handover')
    .addColumn('tokenHash', 'text', (column) => column.primaryKey().notNull())
    .addColumn('accountId', 'text', owner)
    .addColumn('clientId', 'text', required)
    .addColumn('documentIds', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addColumn('expiresAt', 'timestamptz', required)
    .addColumn('usedAt', 'timestamptz')
    .addColumn('usedBy', 'text', (column) => column.references('user.id').onDelete('set null'))
    .execute();
  await schema.createIndex('handover_client').on('handover').columns(['accountId', 'clientId']).execute();
  await schema.createIndex('handover_recipient').on('handover').column('usedBy').execute();

  await schema
    .createTable('erasedClient')
    .addColumn('accountId', 'text', owner)
    .addColumn('clientId', 'text', required)
    .addColumn('openOrderIds', 'text', required)
    .addColumn('reviewAt', 'timestamptz')
    .addPrimaryKeyConstraint('erasedClient_key', ['accountId', 'clientId'])
    .execute();
  await schema.createIndex('erasedClient_review').on('erasedClient').column('reviewAt').execute();
}
