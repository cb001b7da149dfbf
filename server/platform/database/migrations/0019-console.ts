import { type ColumnDefinitionBuilder, type Kysely, type SqlBool, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();

/** Each searched table, its key, and what its `indexedAs` holds while its words are up to date. */
const SEARCHED = [
  ['user', 'id', `name || ' ' || email`],
  ['waitlist', 'email', `email || ' ' || coalesce("fullName", '') || ' ' || coalesce(location, '')`],
  ['inquiry', 'id', 'id'],
  ['payment', 'id', 'id'],
  ['quote', 'id', 'id'],
  ['gownOrder', 'id', 'id'],
  ['auditEntry', 'id', 'id'],
] as const;

const INDEXES: [table: string, columns: string[]][] = [
  ['user', ['planInForce', 'createdAt', 'id']],
  ['inquiry', ['createdAt', 'id']],
  ['inquiry', ['status', 'createdAt', 'id']],
  ['inquiryAnswer', ['inquiryId']],
  ['waitlist', ['createdAt', 'email']],
  ['auditEntry', ['actorId', 'createdAt', 'id']],
  ['payment', ['paidAt', 'id']],
  ['refund', ['createdAt', 'id']],
  ['designTally', ['createdAt', 'id']],
];

const PARTIAL_INDEXES: [table: string, name: string, columns: string[], condition: string][] = [
  ['user', 'suspended', ['createdAt', 'id'], '"suspendedAt" is not null'],
  ['waitlist', 'invited', ['createdAt', 'email'], '"invitedAt" is not null'],
  ['waitlist', 'uninvited', ['createdAt', 'email'], '"invitedAt" is null'],
  ['auditEntry', 'views', ['createdAt', 'id'], `action like 'view-%'`],
  ['auditEntry', 'exports', ['createdAt', 'id'], `action like 'export-%'`],
  ['document', 'untallied', ['kind'], `kind = 'design' and tallied <> change`],
];

export async function createConsole(database: Kysely<unknown>): Promise<void> {
  await extendAccounts(database);
  await extendForms(database);
  await createTallies(database);
  await createWordIndexes(database);
  for (const [table, columns] of INDEXES)
    await database.schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute();
  for (const index of PARTIAL_INDEXES) await createPartialIndex(database, ...index);
}

async function extendAccounts(database: Kysely<unknown>): Promise<void> {
  const user = database.schema.alterTable('user');
  await user.addColumn('suspendedAt', 'timestamptz').execute();
  await user.addColumn('planInForce', 'text', (column) => column.notNull().defaultTo('free')).execute();
  const { rows } = await sql<{ accountId: string; body: string }>`
    select "accountId", body from document where kind = 'subscription'`.execute(database);
  for (const { accountId, body } of rows) {
    const { plan, status } = JSON.parse(body).data;
    if (status === 'active' || status === 'trialing')
      await sql`update "user" set "planInForce" = ${plan} where id = ${accountId}`.execute(database);
  }
}

async function extendForms({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('waitlist').addColumn('invitedAt', 'timestamptz').execute();
  await schema
    .createTable('inquiryAnswer')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('inquiryId', 'text', (column) => column.notNull().references('inquiry.id').onDelete('cascade'))
    .addColumn('email', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('delivery', 'text', required)
    .addColumn('staffId', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
}

async function createTallies({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('document')
    .addColumn('tallied', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('designTally')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('accountId', 'text', (column) => column.notNull().references('user.id').onDelete('cascade'))
    .addColumn('options', 'text')
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('designTally_accountId').on('designTally').column('accountId').execute();
}

async function createWordIndexes(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  for (const [table, key, current] of SEARCHED) {
    const words = `${table}Word`;
    await schema
      .alterTable(table)
      .addColumn('indexedAs', 'text', (column) => column.notNull().defaultTo(''))
      .execute();
    await createPartialIndex(database, table, 'unindexed', [key], `"indexedAs" <> ${current}`);
    await schema
      .createTable(words)
      .addColumn('word', 'text', required)
      .addColumn('foundIn', 'text', (column) =>
        column.notNull().references(`${table}.${key}`).onDelete('cascade'),
      )
      .addPrimaryKeyConstraint(`${words}_key`, ['word', 'foundIn'])
      .execute();
    await schema.createIndex(`${words}_foundIn`).on(words).column('foundIn').execute();
  }
}

function createPartialIndex(
  { schema }: Kysely<unknown>,
  ...[table, name, columns, condition]: (typeof PARTIAL_INDEXES)[number]
): Promise<void> {
  return schema
    .createIndex(`${table}_${name}`)
    .on(table)
    .columns(columns)
    .where(sql.raw<SqlBool>(condition))
    .execute();
}
