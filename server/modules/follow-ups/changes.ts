import type { FollowUpChange, NewFollowUp } from '../../../src/domain/api/admin-follow-ups.ts';
import { normaliseEmail } from '../../../src/domain/forms/fields.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { isoOf, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { audit } from '../staff/audit.ts';

type Subject = Pick<Tables['followUp'], 'accountId' | 'orderId'>;

/** A repeated id adds nothing. */
export function addFollowUp(
  database: Database,
  actorId: string,
  { id, note, dueOn, about }: NewFollowUp,
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const subject = await findSubject(transaction, about);
    const added = await transaction
      .insertInto('followUp')
      .values({ id, note, ...subject, dueAt: isoOf(dueOn), doneAt: null, createdAt: timestamp() })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    const detail = { followUpId: id, dueOn };
    if (added)
      await audit(transaction, { actorId, action: 'add-follow-up', subjectId: subject.accountId, detail });
  });
}

export function changeFollowUp(
  database: Database,
  { actorId, id }: { actorId: string; id: string },
  { note, dueOn, isDone }: FollowUpChange,
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const was = await transaction
      .selectFrom('followUp')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such follow-up.'));
    const doneAt = (isDone ?? was.doneAt) ? (was.doneAt ?? timestamp()) : null;
    await transaction
      .updateTable('followUp')
      .set({ note: note ?? was.note, dueAt: isoOf(dueOn ?? was.dueAt), doneAt })
      .where('id', '=', id)
      .execute();
    const detail = { followUpId: id, dueOn, isDone };
    await audit(transaction, { actorId, action: 'change-follow-up', subjectId: was.accountId, detail });
  });
}

/** One about an order is also about its account. */
async function findSubject(database: Database, about: string): Promise<Subject> {
  if (!about) return { accountId: null, orderId: null };
  const order = await database
    .selectFrom('gownOrder')
    .select(['id as orderId', 'accountId'])
    .where((where) => where.or({ id: about, number: about.toUpperCase() }))
    .executeTakeFirst();
  if (order) return order;
  const { id } = await database
    .selectFrom('user')
    .select('id')
    .where((where) => where.or({ id: about, email: normaliseEmail(about) }))
    .executeTakeFirstOrThrow(() => new HttpError('not-found', `No account or order matches “${about}”.`));
  return { accountId: id, orderId: null };
}
