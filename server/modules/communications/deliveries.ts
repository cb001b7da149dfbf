import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { Delivery, DeliveryQuery } from '../../../src/domain/api/admin-mail.ts';
import type { Database } from '../../platform/database/tables.ts';
import { isoOf, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { DEFAULT_LIFE_MS } from '../mail/queue-mail.ts';
import { audit } from '../staff/audit.ts';
import { listPage } from '../staff/list-page.ts';

/** Staff never see a letter's text, which may hold a link that opens an account. */
export async function listDeliveries(database: Database, query: DeliveryQuery): Promise<Page<Delivery>> {
  const all = database
    .selectFrom('mail')
    .select(['id', 'recipient', 'kind', 'status', 'attempts', 'reason', 'createdAt'])
    .select((is) => is('letter', 'is not', null).as('canRetry'));
  const letters = query.status ? all.where('status', '=', query.status) : all;
  const page = await listPage(letters, { table: 'mail', search: ['recipient', 'kind'] }, query);
  const rows = page.rows.map((row) => ({
    ...row,
    canRetry: Boolean(row.canRetry),
    createdAt: isoOf(row.createdAt),
  }));
  return { ...page, rows };
}

/** A waiting letter is tried now. A failed one waits again, if its text was kept. */
export function retryDelivery(database: Database, actorId: string, id: string): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { status, letter, kind, accountId, recipient, email } = await transaction
      .selectFrom('mail')
      .leftJoin('user', 'user.id', 'mail.accountId')
      .select(['status', 'letter', 'kind', 'accountId', 'recipient', 'user.email'])
      .where('mail.id', '=', id)
      .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such letter.'));
    if (status === 'sent') throw new HttpError('wrong-state', 'This letter has been sent.');
    if (letter === null)
      throw new HttpError('wrong-state', 'Its text was not kept, so it must be sent afresh.');
    if (status === 'failed' && email && email !== recipient)
      throw new HttpError('wrong-state', 'She has changed her address since.');

    const life = status === 'failed' && { expiresAt: timestamp(Date.now() + DEFAULT_LIFE_MS) };
    await transaction
      .updateTable('mail')
      .set({ status: 'waiting', dueAt: timestamp(), ...life })
      .where('id', '=', id)
      .execute();
    await audit(transaction, {
      actorId,
      action: 'retry-mail',
      subjectId: accountId,
      detail: { mailId: id, kind },
    });
  });
}
