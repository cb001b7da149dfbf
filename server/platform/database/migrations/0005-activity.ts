import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();
const owner = (column: Column): Column => column.notNull().references('user.id').onDelete('cascade');

export async function createActivity({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('supportTicket')
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('email', 'text', required)
    .addColumn('designId', 'text')
    .addColumn('versionId', 'text')
    .addColumn('category', 'text', required)
    .addColumn('picture', 'text')
    .addColumn('view', 'text')
    .addColumn('prompt', 'text', required)
    .addColumn('initialMessage', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('priority', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('ticket_owner').on('supportTicket').columns(['accountId', 'createdAt']).execute();

  await schema
    .createTable('ticketMessage')
    .addColumn('id', 'text', key)
    .addColumn('ticketId', 'text', (column) =>
      column.notNull().references('supportTicket.id').onDelete('cascade'),
    )
    .addColumn('senderType', 'text', required)
    .addColumn('senderId', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('message_ticket').on('ticketMessage').column('ticketId').execute();

  await schema
    .createTable('designShare')
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('designId', 'text', required)
    .addColumn('platform', 'text', required)
    .addColumn('format', 'text', required)
    .addColumn('watermarkStyle', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('share_owner').on('designShare').column('accountId').execute();

  await schema
    .createTable('journeyEvent')
    .addColumn('accountId', 'text', owner)
    .addColumn('id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('data', 'text', required)
    .addColumn('happenedAt', 'timestamptz', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addPrimaryKeyConstraint('event_key', ['accountId', 'id'])
    .execute();
  await schema.createIndex('event_arrival').on('journeyEvent').columns(['accountId', 'createdAt']).execute();
}
