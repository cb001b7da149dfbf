import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();
const owner = (column: Column): Column => column.notNull().references('user.id').onDelete('cascade');

const INDEXES: [table: string, columns: string[]][] = [
  ['payment', ['createdAt', 'id']],
  ['payment', ['status', 'createdAt', 'id']],
  ['payment', ['accountId', 'createdAt', 'id']],
  ['payment', ['reference', 'purpose']],
  ['payment', ['stripeIntentId']],
  ['refund', ['paymentId']],
  ['refund', ['accountId']],
  ['refund', ['status']],
  ['creditEntry', ['accountId', 'createdAt']],
  ['planDeadline', ['dueAt']],
  ['webhookEvent', ['accountId']],
];

export async function createBilling(database: Kysely<unknown>): Promise<void> {
  await createPayments(database);
  await createCredit(database);
  await createPlanKeeping(database);
  for (const [table, columns] of INDEXES) {
    await database.schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute();
  }
  await database.schema
    .createIndex('webhookEvent_failed')
    .on('webhookEvent')
    .columns(['createdAt', 'id'])
    .where(sql.ref('error'), 'is not', null)
    .execute();
}

async function createPayments({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('payment')
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('number', 'text', required)
    .addColumn('purpose', 'text', required)
    .addColumn('reference', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('provider', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('currency', 'text', required)
    .addColumn('amount', 'integer', required)
    .addColumn('credit', 'integer', required)
    .addColumn('refunded', 'integer', required)
    .addColumn('note', 'text', required)
    .addColumn('invoiceUrl', 'text')
    .addColumn('stripeId', 'text', (column) => column.unique())
    .addColumn('stripeIntentId', 'text')
    .addColumn('createdAt', 'timestamptz', required)
    .addColumn('paidAt', 'timestamptz')
    .addCheckConstraint('payment_refunded', sql`refunded between 0 and amount`)
    .execute();

  await schema
    .createTable('refund')
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('paymentId', 'text', (column) => column.notNull().references('payment.id').onDelete('cascade'))
    .addColumn('amount', 'integer', required)
    .addColumn('reason', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
}

async function createCredit({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('creditEntry')
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('cents', 'integer', required)
    .addColumn('reason', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('creditTransfer')
    .addColumn('entryId', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('amount', 'integer', required)
    .addColumn('currency', 'text', required)
    .execute();
}

async function createPlanKeeping({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('stripeCustomer')
    .addColumn('accountId', 'text', (column) => owner(column).primaryKey())
    .addColumn('customerId', 'text', (column) => column.notNull().unique())
    .execute();

  await schema
    .createTable('planDeadline')
    .addColumn('accountId', 'text', (column) => owner(column).primaryKey())
    .addColumn('dueAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('webhookEvent')
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', owner)
    .addColumn('type', 'text', required)
    .addColumn('objectId', 'text', required)
    .addColumn('error', 'text')
    .addColumn('attempts', 'integer', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
}
