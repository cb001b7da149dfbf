import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;
type Schema = Kysely<unknown>['schema'];

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();
const account = (column: Column): Column => column.references('user.id').onDelete('cascade');
const order = (column: Column): Column => column.references('gownOrder.id').onDelete('cascade');
const maker = (column: Column): Column => column.notNull().references('maker.id');
const owner = (column: Column): Column => required(account(column));

const INDEXES: Record<string, [table: string, ...columns: string[]]> = {
  maker_latest: ['maker', 'createdAt', 'id'],
  assignment_makerId: ['assignment', 'makerId'],
  assignment_accountId: ['assignment', 'accountId'],
  dispatch_orderId: ['dispatch', 'orderId'],
  dispatch_accountId: ['dispatch', 'accountId'],
  wait_due: ['wait', 'endedAt', 'dueAt', 'id'],
  wait_subjectId: ['wait', 'subjectId'],
  wait_threadId: ['wait', 'threadId'],
  wait_quoteId: ['wait', 'quoteId'],
  wait_accountId: ['wait', 'accountId'],
  followUp_due: ['followUp', 'doneAt', 'dueAt', 'id'],
  followUp_latest: ['followUp', 'createdAt', 'id'],
  followUp_accountId: ['followUp', 'accountId'],
  followUp_orderId: ['followUp', 'orderId'],
  alert_latest: ['alert', 'createdAt', 'id'],
  alert_kind: ['alert', 'kind', 'createdAt', 'id'],
  alert_accountId: ['alert', 'accountId'],
  alertRead_accountId: ['alertRead', 'accountId'],
  campaign_latest: ['campaign', 'createdAt', 'id'],
  optOut_accountId: ['optOut', 'accountId'],
  mail_turn: ['mail', 'status', 'priority', 'dueAt'],
  mail_latest: ['mail', 'createdAt', 'id'],
  mail_status: ['mail', 'status', 'createdAt', 'id'],
  mail_campaignId: ['mail', 'campaignId', 'status'],
};

export async function createOperations({ schema }: Kysely<unknown>): Promise<void> {
  await createMakers(schema);
  await createTargets(schema);
  await createDesk(schema);
  await createOutreach(schema);
  for (const [name, [table, ...columns]] of Object.entries(INDEXES))
    await schema.createIndex(name).on(table).columns(columns).execute();
}

async function createMakers(schema: Schema): Promise<void> {
  await schema
    .createTable('maker')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('contact', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('skills', 'text', required)
    .addColumn('leadDays', 'integer', required)
    .addColumn('capacity', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema
    .createTable('assignment')
    .addColumn('orderId', 'text', (column) => key(order(column)))
    .addColumn('accountId', 'text', owner)
    .addColumn('makerId', 'text', maker)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema
    .createTable('dispatch')
    .addColumn('id', 'text', key)
    .addColumn('orderId', 'text', (column) => required(order(column)))
    .addColumn('accountId', 'text', owner)
    .addColumn('makerId', 'text', maker)
    .addColumn('revision', 'integer', required)
    .addColumn('mailId', 'text')
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
}

async function createTargets(schema: Schema): Promise<void> {
  await schema
    .createTable('wait')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('subjectId', 'text', required)
    .addColumn('threadId', 'text', (column) => column.references('thread.id').onDelete('cascade'))
    .addColumn('quoteId', 'text', (column) => column.references('quote.id').onDelete('cascade'))
    .addColumn('accountId', 'text', owner)
    .addColumn('plan', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addColumn('warnAt', 'timestamptz', required)
    .addColumn('dueAt', 'timestamptz', required)
    .addColumn('endedAt', 'timestamptz')
    .execute();
}

async function createDesk(schema: Schema): Promise<void> {
  await schema
    .createTable('followUp')
    .addColumn('id', 'text', key)
    .addColumn('note', 'text', required)
    .addColumn('accountId', 'text', account)
    .addColumn('orderId', 'text', order)
    .addColumn('dueAt', 'timestamptz', required)
    .addColumn('doneAt', 'timestamptz')
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema
    .createTable('alert')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('detail', 'text', required)
    .addColumn('path', 'text', required)
    .addColumn('accountId', 'text', account)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema
    .createTable('alertRead')
    .addColumn('alertId', 'text', (column) => column.notNull().references('alert.id').onDelete('cascade'))
    .addColumn('accountId', 'text', owner)
    .addPrimaryKeyConstraint('alertRead_key', ['alertId', 'accountId'])
    .execute();
}

async function createOutreach(schema: Schema): Promise<void> {
  await schema
    .createTable('mailWording')
    .addColumn('id', 'text', key)
    .addColumn('subject', 'text', required)
    .addColumn('body', 'text', required)
    .execute();
  await schema
    .createTable('campaign')
    .addColumn('id', 'text', key)
    .addColumn('segment', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('reached', 'text')
    .addColumn('expected', 'integer', required)
    .addColumn('letters', 'integer', required)
    .addColumn('notices', 'integer', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema
    .createTable('optOut')
    .addColumn('email', 'text', key)
    .addColumn('accountId', 'text', (column) => column.references('user.id').onDelete('set null'))
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.alterTable('mail').addColumn('campaignId', 'text').execute();
  await schema
    .alterTable('mail')
    .addColumn('priority', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
