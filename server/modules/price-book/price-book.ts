import { changesBetween } from '../../../src/domain/pricing/entries.ts';
import type { PriceBookEdition, StaffPriceBook } from '../../../src/domain/pricing/price-book.ts';
import { openBook, STARTING_BOOK } from '../../../src/domain/pricing/starting-book.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { audit } from '../staff/audit.ts';

/** The book in force, and who saved it. */
export async function describePriceBook(database: Database): Promise<StaffPriceBook> {
  const row = await database
    .selectFrom('priceBook')
    .leftJoin('user', 'user.id', 'priceBook.savedBy')
    .select(['revision', 'book', 'priceBook.createdAt', 'user.email'])
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!row) return { revision: 0, book: STARTING_BOOK, saved: null };
  const saved = { at: new Date(row.createdAt).toISOString(), by: row.email };
  return { revision: row.revision, book: openBook(JSON.parse(row.book)), saved };
}

export async function readPriceBook(database: Database): Promise<PriceBookEdition> {
  const { revision, book } = await describePriceBook(database);
  return { revision, book };
}

/** `edition.revision` is the one that the editor started from. A repeat of a save does nothing. */
export async function savePriceBook(
  database: Database,
  actorId: string,
  edition: PriceBookEdition,
): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    const current = await readPriceBook(transaction);
    const changes = changesBetween(current.book, edition.book);
    if (changes.length === 0 && current.revision > 0) return;
    const revision = current.revision + 1;
    const row = { revision, book: JSON.stringify(edition.book), savedBy: actorId, createdAt: timestamp() };
    // Where transactions overlap, the key decides which of two saves came first.
    const written =
      edition.revision === current.revision &&
      (await transaction
        .insertInto('priceBook')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .returning('revision')
        .executeTakeFirst());
    if (!written) {
      throw new HttpError(
        'wrong-state',
        'Someone else has saved the price book since you opened it. Check their changes, then save again.',
      );
    }
    await audit(transaction, {
      actorId,
      action: 'save-price-book',
      subjectId: null,
      detail: { revision, changes },
    });
  });
}
