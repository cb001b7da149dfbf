import type { Kysely } from 'kysely';

export async function createPriceBook({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('priceBook')
    .addColumn('revision', 'integer', (column) => column.primaryKey().notNull())
    .addColumn('book', 'text', (column) => column.notNull())
    .addColumn('savedBy', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'timestamptz', (column) => column.notNull())
    .execute();
}
