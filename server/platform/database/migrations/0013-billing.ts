import type { Kysely } from 'kysely';

export async function createBilling(_database: Kysely<unknown>): Promise<void> {}
