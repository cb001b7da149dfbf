import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createMail({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('mail')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('accountId', 'text', (column) => column.references('user.id').onDelete('cascade'))
    .addColumn('recipient', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('letter', 'text')
    .addColumn('status', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('reason', 'text')
    .addColumn('dueAt', 'timestamptz', required)
    .addColumn('expiresAt', 'timestamptz', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('mail_due').on('mail').columns(['status', 'dueAt']).execute();
  await schema.createIndex('mail_accountId').on('mail').column('accountId').execute();
}
