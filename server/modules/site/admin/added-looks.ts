import { STARTING_SHELVES } from '../../../../src/content/spotlights.ts';
import { MAX_ADDED_LOOKS, type NewLook } from '../../../../src/domain/api/admin-looks.ts';
import { SHELVES } from '../../../../src/domain/lookbook.ts';
import { sameJson } from '../../../../src/domain/sync/same-json.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { Services } from '../../../services.ts';
import { audit } from '../../staff/audit.ts';
import { removePictures, sizePictures } from '../look-pictures.ts';
import { withEdits } from '../site-store.ts';
import { inEditorsTurn, readAddedLooks, readEdits, writeEdit } from '../stored-edits.ts';

type Parts = Pick<Services, 'database' | 'siteStore' | 'files'>;

/** Puts a new look first on its shelf, or gives one that was Coming Soon its gown. A repeat does nothing. */
export async function addLook(
  parts: Parts,
  actorId: string,
  { shelf, pictures, ...look }: NewLook,
): Promise<void> {
  const { database, siteStore, files } = parts;
  if (!look.gown !== !pictures)
    throw new HttpError('invalid-request', 'A gown and its pictures go together.');
  if (!look.gown && shelf === 'gallery')
    throw new HttpError('invalid-request', 'The gallery needs a gown. Only a spotlight can be Coming Soon.');
  const sized = pictures ? await sizePictures(database, look.id, pictures) : [];

  await inEditorsTurn(database, async (transaction) => {
    const added = await readAddedLooks(transaction);
    const earlier = added.find(({ id }) => id === look.id);
    if (sameJson(earlier, look)) return;
    if (earlier?.gown) throw new HttpError('wrong-state', `“${earlier.name}” has already been given a gown.`);
    if (!earlier && added.length >= MAX_ADDED_LOOKS)
      throw new HttpError(
        'limit-reached',
        `At most ${MAX_ADDED_LOOKS} looks can be added. Delete one first.`,
      );

    // Within the turn, so that the pictures are those of the editor whose gown is kept.
    for (const [key, bytes] of sized) await files.put(key, bytes);
    const row = { look: JSON.stringify(look) };
    await transaction
      .insertInto('addedLook')
      .values({ id: look.id, ...row, createdAt: timestamp() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    const { lookbook } = withEdits(siteStore.beneath(), await readEdits(transaction));
    const shown = lookbook?.[shelf] ?? STARTING_SHELVES[shelf];
    if (!shown.includes(look.id))
      await writeEdit(transaction, actorId, `lookbook.${shelf}`, [look.id, ...shown]);
    await forgetTitle(transaction, actorId, lookbook?.titles, look.id);
    await audit(transaction, {
      actorId,
      action: 'add-look',
      subjectId: null,
      detail: { name: look.name, shelf },
    });
  });
  await siteStore.catchUp();
}

export async function deleteLook(
  { database, siteStore, files }: Parts,
  actorId: string,
  id: string,
): Promise<void> {
  await inEditorsTurn(database, async (transaction) => {
    const row = await transaction
      .deleteFrom('addedLook')
      .where('id', '=', id)
      .returning('look')
      .executeTakeFirst();
    if (!row) return;
    const { lookbook } = withEdits(siteStore.beneath(), await readEdits(transaction));
    for (const shelf of SHELVES) {
      const shown = lookbook?.[shelf];
      if (!shown?.includes(id)) continue;
      await writeEdit(transaction, actorId, `lookbook.${shelf}`, shown.toSpliced(shown.indexOf(id), 1));
    }
    await forgetTitle(transaction, actorId, lookbook?.titles, id);
    const detail = { name: JSON.parse(row.look).name };
    await audit(transaction, { actorId, action: 'delete-look', subjectId: null, detail });
  });
  await siteStore.catchUp();
  await removePictures(files, id);
}

async function forgetTitle(
  transaction: Database,
  actorId: string,
  titles: Record<string, unknown> | undefined,
  id: string,
): Promise<void> {
  const { [id]: title, ...others } = titles ?? {};
  if (title) await writeEdit(transaction, actorId, 'lookbook.titles', others);
}
