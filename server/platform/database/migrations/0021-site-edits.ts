import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();

export async function createSiteEdits({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('siteEdit')
    .addColumn('field', 'text', key)
    .addColumn('value', 'text', required)
    .addColumn('savedBy', 'text', (column) => column.references('user.id').onDelete('set null'))
    .addColumn('createdAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('addedLook')
    .addColumn('id', 'text', key)
    .addColumn('look', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();

  await schema
    .createTable('serviceOutcome')
    .addColumn('service', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('what', 'text', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addPrimaryKeyConstraint('serviceOutcome_key', ['service', 'outcome'])
    .execute();

  for (const day of ['startsOn', 'endsOn'])
    await schema.alterTable('promoCode').addColumn(day, 'text').execute();
  await schema.createIndex('promoCode_latest').on('promoCode').columns(['createdAt', 'code']).execute();
}
