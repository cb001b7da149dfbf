import type { Kysely } from 'kysely';

export async function extendSignIn(_database: Kysely<unknown>): Promise<void> {}
