import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey().notNull();
const owner = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('user.id').onDelete('cascade');

export async function createPhotoreal({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('finishJob')
    .addColumn('id', 'text', primary)
    .addColumn('accountId', 'text', owner)
    .addColumn('designId', 'text', required)
    .addColumn('versionId', 'text', required)
    .addColumn('request', 'text', required)
    .addColumn('view', 'text', required)
    .addColumn('sidesLeft', 'integer', required)
    .addColumn('sidesMade', 'integer', required)
    .addColumn('priority', 'integer', required)
    .addColumn('includedKey', 'text', required)
    .addColumn('chargedMonth', 'text')
    .addColumn('lease', 'text')
    .addColumn('callId', 'text')
    .addColumn('retries', 'integer', required)
    .addColumn('dueAt', 'timestamptz', required)
    .addColumn('createdAt', 'timestamptz', required)
    .addUniqueConstraint('finishJob_version', ['accountId', 'designId', 'versionId'])
    .execute();
  await schema
    .createIndex('finishJob_order')
    .on('finishJob')
    .columns(['priority desc', 'createdAt'])
    .execute();

  await schema
    .createTable('finishCall')
    .addColumn('id', 'text', primary)
    .addColumn('accountId', 'text', (column) => column.references('user.id').onDelete('set null'))
    .addColumn('day', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('detail', 'text')
    .addColumn('billable', 'integer', required)
    .addColumn('inputTokens', 'integer', required)
    .addColumn('outputTokens', 'integer', required)
    .addColumn('createdAt', 'timestamptz', required)
    .execute();
  await schema.createIndex('finishCall_day').on('finishCall').column('day').execute();
  await schema.createIndex('finishCall_accountId').on('finishCall').columns(['accountId', 'day']).execute();

  await schema
    .createTable('finishOriginal')
    .addColumn('accountId', 'text', owner)
    .addColumn('designId', 'text', required)
    .addColumn('versionId', 'text', required)
    .addColumn('view', 'text', required)
    .addColumn('markedPicture', 'text', required)
    .addColumn('fileKey', 'text', required)
    .addPrimaryKeyConstraint('finishOriginal_side', ['accountId', 'designId', 'versionId', 'view'])
    .execute();

  await schema
    .createTable('finishRemoval')
    .addColumn('accountId', 'text', owner)
    .addColumn('designId', 'text', required)
    .addColumn('dueAt', 'timestamptz', required)
    .addPrimaryKeyConstraint('finishRemoval_design', ['accountId', 'designId'])
    .execute();

  await schema
    .createTable('includedFinish')
    .addColumn('accountId', 'text', owner)
    .addColumn('key', 'text', required)
    .addPrimaryKeyConstraint('includedFinish_key', ['accountId', 'key'])
    .execute();

  await schema
    .createTable('operatorLimit')
    .addColumn('name', 'text', primary)
    .addColumn('value', 'integer', required)
    .execute();
}
