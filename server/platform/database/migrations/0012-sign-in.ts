import type { Kysely } from 'kysely';

export async function extendSignIn({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('emailProof')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('purpose', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('accountId', 'text', (column) => column.references('user.id').onDelete('cascade'))
    .addColumn('email', 'text', (column) => column.notNull())
    .addColumn('name', 'text')
    .addColumn('passwordHash', 'text')
    .addColumn('linkHash', 'text', (column) => column.notNull().unique())
    .addColumn('codeHash', 'text', (column) => column.notNull())
    .addColumn('guesses', 'integer', (column) => column.notNull())
    .addColumn('sentAt', 'timestamptz', (column) => column.notNull())
    .addColumn('expiresAt', 'timestamptz', (column) => column.notNull())
    .addUniqueConstraint('emailProof_subject_purpose', ['subject', 'purpose'])
    .execute();
}
