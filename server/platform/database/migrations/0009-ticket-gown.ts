import type { Kysely } from 'kysely';

export async function addTicketGown({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('supportTicket').addColumn('gown', 'text').execute();
}
