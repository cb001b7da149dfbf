import { createHash } from 'node:crypto';
import type { CommandOf } from '../../../../src/domain/api/commands.ts';
import { HANDOVER_DAYS, handoverId } from '../../../../src/domain/boutique/handover.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { DAY_MS, millisOf, timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { writeRecord } from '../../sync/records.ts';
import { type ClientKey, erasedAmong } from '../clients.ts';
import { requireOpenShop } from '../shops.ts';

export type StoredHandover = Tables['handover'];

export function findHandover(database: Database, token: string): Promise<StoredHandover | undefined> {
  const tokenHash = createHash('sha256').update(token).digest('hex');
  return database.selectFrom('handover').selectAll().where('tokenHash', '=', tokenHash).executeTakeFirst();
}

/** The client need not have arrived yet: the link can only ever copy what this shop holds. */
export async function createHandover(
  transaction: Database,
  accountId: string,
  { clientId, tokenHash, documentIds }: CommandOf<'create-handover'>,
): Promise<{ expiresAt: number }> {
  await requireOpenShop(transaction, accountId);
  await endHandovers(transaction, { accountId, clientId });
  // Stored even for a deleted client, so that her phone says "expired" and does not wait for ever.
  const isErased = (await erasedAmong(transaction, accountId, [clientId])).length > 0;
  const expiresAt = Date.now() + (isErased ? 0 : HANDOVER_DAYS * DAY_MS);
  const link = await transaction
    .insertInto('handover')
    .values({
      tokenHash,
      accountId,
      clientId,
      documentIds: JSON.stringify(documentIds),
      createdAt: timestamp(),
      expiresAt: timestamp(expiresAt),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(() => new HttpError('key-reused', 'This link has been made before.'));
  if (!isErased) await publishHandover(transaction, link);
  return { expiresAt };
}

export async function endHandovers(transaction: Database, { accountId, clientId }: ClientKey): Promise<void> {
  const ended = await transaction
    .updateTable('handover')
    .set({ expiresAt: timestamp() })
    .where((where) => where.and({ accountId, clientId }))
    .where('usedAt', 'is', null)
    .where('expiresAt', '>', timestamp())
    .returningAll()
    .execute();
  for (const link of ended) await publishHandover(transaction, link);
}

/** Of two people with one link, only one gets true. */
export async function spendHandover(
  transaction: Database,
  { tokenHash }: StoredHandover,
  usedBy: string,
): Promise<boolean> {
  const spent = await transaction
    .updateTable('handover')
    .set({ usedAt: timestamp(), usedBy })
    .where('tokenHash', '=', tokenHash)
    .where('usedAt', 'is', null)
    .returningAll()
    .executeTakeFirst();
  if (spent) await publishHandover(transaction, spent);
  return spent !== undefined;
}

function publishHandover(transaction: Database, link: StoredHandover): Promise<void> {
  const { accountId, clientId, tokenHash, expiresAt, usedAt } = link;
  return writeRecord(
    transaction,
    { accountId, clientId, kind: 'handover', id: handoverId(tokenHash) },
    () => ({
      expiresAt: millisOf(expiresAt),
      usedAt: usedAt ? millisOf(usedAt) : null,
    }),
  );
}
