import { normaliseEmail } from '../../../src/domain/forms/fields.ts';
import type { Inquiry } from '../../../src/domain/forms/inquiry.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { alertStaff } from '../alerts/alert-staff.ts';

/** A repeat adds nothing. Other words under the same id are refused, so that they are not silently dropped. */
export function storeInquiry(database: Database, inquiry: Inquiry): Promise<void> {
  const { id, kind } = inquiry;
  return database.transaction().execute(async (transaction) => {
    await addInquiry(transaction, inquiry);
    const alert = {
      title: 'New inquiry',
      detail: `From the ${kind} form.`,
      path: `/admin/inquiries?open=${id}`,
    };
    await alertStaff(transaction, { kind: 'inquiry', key: id, ...alert });
  });
}

async function addInquiry(database: Database, inquiry: Inquiry): Promise<void> {
  const row = {
    ...inquiry,
    name: inquiry.name.trim(),
    email: normaliseEmail(inquiry.email),
    organisation: inquiry.organisation.trim(),
    message: inquiry.message.trim(),
  };
  await database
    .insertInto('inquiry')
    .values({ ...row, status: 'new', createdAt: timestamp() })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  const stored = await database
    .selectFrom('inquiry')
    .select('id')
    .where((where) => where.and(row))
    .executeTakeFirst();
  if (!stored) throw new HttpError('key-reused', 'This id belongs to another inquiry.');
}

export function listInquiries(database: Database): Promise<Tables['inquiry'][]> {
  return database
    .selectFrom('inquiry')
    .select(['id', 'kind', 'topic', 'name', 'email', 'organisation', 'message', 'status', 'createdAt'])
    .orderBy('createdAt')
    .execute();
}
