import type { Kysely } from 'kysely';

export async function createMail(_database: Kysely<unknown>): Promise<void> {}
