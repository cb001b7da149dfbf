import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';

/** `accountId` is null for an address that is only on the waitlist. */
export interface Reader {
  email: string;
  accountId: string | null;
}

export async function hasOptedOut(database: Database, { email, accountId }: Reader): Promise<boolean> {
  const rows = database
    .selectFrom('optOut')
    .select('email')
    .where((where) => where.or({ email, accountId: accountId ?? '' }));
  return Boolean(await rows.executeTakeFirst());
}

export function setOptedOut(database: Database, reader: Reader, isOut: boolean): Promise<void> {
  const { email } = reader;
  return database.transaction().execute(async (transaction) => {
    // The account may have gone since the letter, or have been opened since.
    const account = await transaction
      .selectFrom('user')
      .select('id')
      .where((where) => where.and(reader.accountId ? { id: reader.accountId } : { email }))
      .executeTakeFirst();
    await transaction
      .deleteFrom('optOut')
      .where((where) => where.or(isOut ? { email } : { email, accountId: account?.id ?? '' }))
      .execute();
    if (isOut)
      await transaction
        .insertInto('optOut')
        .values({ email, accountId: account?.id ?? null, createdAt: timestamp() })
        .execute();
  });
}

/** An address is forgotten once no account or waitlist place is left that could bring it news. */
export async function dropIdleOptOuts(database: Database): Promise<void> {
  await database
    .deleteFrom('optOut')
    .where('accountId', 'is', null)
    .where('email', 'not in', database.selectFrom('waitlist').select('email'))
    .where('email', 'not in', database.selectFrom('user').select('email'))
    .execute();
}
