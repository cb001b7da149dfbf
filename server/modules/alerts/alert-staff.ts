import { createHash } from 'node:crypto';
import type { AlertKind } from '../../../src/domain/api/admin-alerts.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { queueMail } from '../mail/queue-mail.ts';

interface NewAlert {
  kind: AlertKind;
  /** Under one kind and key staff are told once, however often the cause is reported. */
  key: string;
  /** Neither this nor `detail` holds personal text: the list adds the name of `accountId`. */
  title: string;
  detail?: string;
  /** The staff screen that shows the item. */
  path: string;
  /** Whom it concerns. It is exported and erased with her account. */
  accountId?: string;
}

/** These cost money until someone acts, so they do not wait for the console to be opened. */
const MAILED: AlertKind[] = ['dispute', 'provider'];

/** Tells every admin. Call it in the transaction that causes it. */
export async function alertStaff(
  transaction: Database,
  { kind, key, title, detail = '', path, accountId }: NewAlert,
): Promise<void> {
  const id = createHash('sha256').update(`${kind} ${key}`).digest('hex').slice(0, 24);
  const added = await transaction
    .insertInto('alert')
    .values({ id, kind, title, detail, path, accountId: accountId ?? null, createdAt: timestamp() })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added || !MAILED.includes(kind)) return;

  const admins = transaction.selectFrom('user').select(['id', 'email']).where('role', '=', 'admin');
  for (const admin of await admins.execute()) {
    await queueMail(transaction, {
      to: admin.email,
      accountId: admin.id,
      kind: 'staff-alert',
      subject: title,
      paragraphs: [detail],
      action: { label: 'Open the console', path },
    });
  }
}
