import { checkSetting, FIELD_NAMES, type SettingField } from '../../../src/domain/api/setting-fields.ts';
import type { AddedLook } from '../../../src/domain/lookbook.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';

export type Edits = Map<SettingField, unknown>;

const REVISION = 'site-edits';

/** One that this version does not know, or cannot accept, is passed over and left in place. */
export async function readEdits(database: Database, fields: SettingField[] = FIELD_NAMES): Promise<Edits> {
  const rows = await database.selectFrom('siteEdit').selectAll().where('field', 'in', fields).execute();
  const edits: Edits = new Map();
  for (const row of rows) {
    const field = row.field as SettingField;
    const { success, data } = checkSetting(field, JSON.parse(row.value));
    if (success) edits.set(field, data);
  }
  return edits;
}

export async function writeEdit(
  transaction: Database,
  savedBy: string,
  field: SettingField,
  value: unknown,
): Promise<void> {
  await removeEdit(transaction, field);
  const row = { field, value: JSON.stringify(value), savedBy, createdAt: timestamp() };
  await transaction.insertInto('siteEdit').values(row).execute();
}

export async function removeEdit(transaction: Database, field: SettingField): Promise<void> {
  await transaction.deleteFrom('siteEdit').where('field', '=', field).execute();
}

/** Newest first. */
export async function readAddedLooks(database: Database): Promise<AddedLook[]> {
  const rows = await database.selectFrom('addedLook').select('look').orderBy('createdAt', 'desc').execute();
  return rows.map(({ look }) => JSON.parse(look));
}

export async function readRevision(database: Database): Promise<number> {
  const row = await database
    .selectFrom('counter')
    .select('latest')
    .where('name', '=', REVISION)
    .executeTakeFirst();
  return row?.latest ?? 0;
}

/** Editors take turns, since each first writes the revision. Its change also tells other servers to read again. */
export function inEditorsTurn<T>(
  database: Database,
  edit: (transaction: Database) => Promise<T>,
): Promise<T> {
  return database.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('counter')
      .values({ name: REVISION, latest: 1 })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet((row) => ({ latest: row('counter.latest', '+', 1) })),
      )
      .execute();
    return edit(transaction);
  });
}
