import { type SqlBool, sql } from 'kysely';
import { COUNTED_OPTIONS, type CountedOption } from '../../../../src/domain/api/admin-analytics.ts';
import { currentVersion, designSchema } from '../../../../src/domain/documents/design.ts';
import type { SyncedDocument } from '../../../../src/domain/documents/synced-document.ts';
import { colourLabel } from '../../../../src/domain/gown/colours.ts';
import type { Gown } from '../../../../src/domain/gown/gown.ts';
import { CATEGORY_OPTIONS } from '../../../../src/domain/gown/options/categories.ts';
import { FABRIC_OPTIONS } from '../../../../src/domain/gown/options/fabrics.ts';
import { NECKLINE_OPTIONS } from '../../../../src/domain/gown/options/necklines.ts';
import { SILHOUETTE_OPTIONS } from '../../../../src/domain/gown/options/silhouettes.ts';
import { SLEEVE_LENGTH_OPTIONS } from '../../../../src/domain/gown/options/sleeves.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { countRows } from '../count-rows.ts';

const BATCH = 50;

/** Word for word the condition of a partial index, which so lists the designs written since they were counted. */
const UNTALLIED = sql<SqlBool>`kind = 'design' and tallied <> change`;

const LABELS: Record<CountedOption, (gown: Gown) => string> = {
  category: ({ category }) => CATEGORY_OPTIONS[category].label,
  silhouette: ({ silhouette }) => SILHOUETTE_OPTIONS[silhouette].label,
  neckline: ({ neckline }) => NECKLINE_OPTIONS[neckline].label,
  sleeves: ({ sleeves }) => SLEEVE_LENGTH_OPTIONS[sleeves.length].label,
  fabric: ({ fabrics }) => FABRIC_OPTIONS[fabrics.skirt].label,
  colour: ({ colour }) => colourLabel(colour),
};

export function countUntallied(database: Database): Promise<number> {
  return countRows(database.selectFrom('document').where(UNTALLIED));
}

/** Copies what the charts need out of a batch of designs, so that neither a push nor a chart has to. False if none. */
export async function tallySomeDesigns(database: Database): Promise<boolean> {
  if (!(await database.selectFrom('document').select('kind').where(UNTALLIED).limit(1).executeTakeFirst()))
    return false;
  await database.transaction().execute(async (transaction) => {
    const { rows } = await sql<{ accountId: string; body: string }>`
      update document set tallied = change
      where ("accountId", collection, id) in
        (select "accountId", collection, id from document where ${UNTALLIED} limit ${BATCH})
      returning "accountId", body`.execute(transaction);
    for (const { accountId, body } of rows) await tally(transaction, accountId, JSON.parse(body));
  });
  return true;
}

async function tally(transaction: Database, accountId: string, document: SyncedDocument): Promise<void> {
  // A deleted design was still made, but has no options.
  const design = designSchema.safeParse(document.data).data;
  const gown = design && currentVersion(design).gown;
  const options = gown ? JSON.stringify(COUNTED_OPTIONS.map((name) => LABELS[name](gown))) : null;
  // The time is her device's, whose clock may be wrong.
  const createdAt = timestamp(Math.max(0, Math.min(document.createdAt, Date.now())));
  await transaction
    .insertInto('designTally')
    .values({ id: `${accountId} ${document.id}`, accountId, options, createdAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ options }))
    .execute();
}
