import type { Kysely } from 'kysely';

export async function createStaff({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('user')
    .addColumn('role', 'text', (column) => column.notNull().defaultTo('customer'))
    .execute();
  await schema.createIndex('user_createdAt').on('user').columns(['createdAt', 'id']).execute();
  await schema.createIndex('user_role').on('user').columns(['role', 'createdAt', 'id']).execute();

  await schema
    .createTable('firstAdminLink')
    .addColumn('tokenHash', 'text', (column) => column.primaryKey().notNull())
    .execute();

  await schema
    .createTable('auditEntry')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('actorId', 'text')
    .addColumn('action', 'text', (column) => column.notNull())
    .addColumn('subjectId', 'text')
    .addColumn('detail', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'timestamptz', (column) => column.notNull())
    .execute();
  await schema.createIndex('auditEntry_createdAt').on('auditEntry').columns(['createdAt', 'id']).execute();
  await schema
    .createIndex('auditEntry_subjectId')
    .on('auditEntry')
    .columns(['subjectId', 'createdAt', 'id'])
    .execute();
}
