import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

const LISTED_BY = [[], ['status'], ['turn'], ['accountId']];

export async function createOrders(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await createListing(database, 'quote')
    .addColumn('ticketId', 'text', (column) => column.unique())
    .execute();
  await createListing(database, 'gownOrder')
    .addColumn('quoteId', 'text', (column) => column.notNull().unique())
    .addColumn('deliveryDate', 'text', required)
    .execute();
  for (const table of ['quote', 'gownOrder']) {
    for (const filter of LISTED_BY) {
      const columns = [...filter, 'createdAt', 'id'];
      await schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute();
    }
  }

  await schema
    .createTable('promoCode')
    .addColumn('code', 'text', key)
    .addColumn('usdCents', 'integer', required)
    .addColumn('audience', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('redemption')
    .addColumn('offer', 'text', key)
    .addColumn('accountId', 'text', (column) => column.references('user.id').onDelete('set null'))
    .addColumn('orderId', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('redemption_accountId').on('redemption').column('accountId').execute();
}

function createListing({ schema }: Kysely<unknown>, table: string): CreateTableBuilder<string, string> {
  return schema
    .createTable(table)
    .addColumn('id', 'text', key)
    .addColumn('accountId', 'text', (column) => column.notNull().references('user.id').onDelete('cascade'))
    .addColumn('number', 'text', (column) => column.notNull().unique())
    .addColumn('title', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('turn', 'text', required)
    .addColumn('clientId', 'text')
    .addColumn('createdAt', 'timestamptz', required)
    .addColumn('movedAt', 'timestamptz', required);
}
