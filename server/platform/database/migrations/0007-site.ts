import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const unique = (column: Column): Column => column.notNull().unique();

export async function createSite({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex('document_kind').on('document').column('kind').execute();

  await schema
    .createTable('counter')
    .addColumn('name', 'text', key)
    .addColumn('latest', 'integer', required)
    .execute();

  await schema
    .createTable('waitlist')
    .addColumn('email', 'text', key)
    .addColumn('tokenHash', 'text', unique)
    .addColumn('place', 'integer', unique)
    .addColumn('offerUsd', 'double precision')
    .addColumn('fullName', 'text')
    .addColumn('weddingDate', 'text')
    .addColumn('phone', 'text')
    .addColumn('location', 'text')
    .addColumn('additionalNotes', 'text')
    .addColumn('preferredStyle', 'text')
    .addColumn('referralSource', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('inquiry')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('topic', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('organisation', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('siteEventCount')
    .addColumn('day', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('label', 'text', required)
    .addColumn('count', 'integer', required)
    .addPrimaryKeyConstraint('site_event_key', ['day', 'name', 'label'])
    .execute();

  await schema
    .createTable('publicProfile')
    .addColumn('accountId', 'text', (column) => key(column).references('user.id').onDelete('cascade'))
    .addColumn('visibility', 'text', required)
    .execute();
}
