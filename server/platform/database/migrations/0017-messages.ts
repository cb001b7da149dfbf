import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const owner = (column: Column): Column => column.notNull().references('user.id').onDelete('cascade');

export async function createMessages({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('thread')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('accountId', 'text', owner)
    .addColumn('clientId', 'text')
    .addColumn('orderId', 'text')
    .addColumn('ticketId', 'text', (column) => column.unique())
    .addColumn('topic', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('priority', 'integer', required)
    .addColumn('preview', 'text', required)
    .addColumn('fromBride', 'integer', required)
    .addColumn('fromStaff', 'integer', required)
    .addColumn('readByBride', 'integer', required)
    .addColumn('readByStaff', 'integer', required)
    .addColumn('toldOf', 'integer', required)
    .addColumn('toldAt', 'timestamptz')
    .addColumn('waitingSince', 'timestamptz')
    .addColumn('firstWaitedAt', 'timestamptz')
    .addColumn('firstWaitedOnPlan', 'text')
    .addColumn('firstAnsweredAt', 'timestamptz')
    .addColumn('createdAt', 'timestamptz', required)
    .addColumn('movedAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('thread_owner').on('thread').columns(['accountId', 'createdAt']).execute();
  await schema.createIndex('thread_queue').on('thread').columns(['priority', 'waitingSince', 'id']).execute();
  await schema.createIndex('thread_latest').on('thread').columns(['movedAt', 'id']).execute();

  await schema
    .createTable('threadMessage')
    .addColumn('accountId', 'text', owner)
    .addColumn('id', 'text', required)
    .addColumn('threadId', 'text', (column) => column.notNull().references('thread.id').onDelete('cascade'))
    .addColumn('number', 'integer', required)
    .addColumn('sender', 'text', required)
    .addColumn('staffId', 'text', (column) => column.references('user.id').onDelete('set null'))
    .addColumn('text', 'text', required)
    .addColumn('pictures', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addPrimaryKeyConstraint('threadMessage_key', ['accountId', 'id'])
    .addUniqueConstraint('threadMessage_place', ['threadId', 'number'])
    .execute();
  await schema
    .createIndex('threadMessage_arrival')
    .on('threadMessage')
    .columns(['accountId', 'createdAt'])
    .execute();
}
