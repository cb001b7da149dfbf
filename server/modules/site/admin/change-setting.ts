import type { SettingChange, SettingReset } from '../../../../src/domain/api/admin-settings.ts';
import { SETTING_FIELDS, type SettingField } from '../../../../src/domain/api/setting-fields.ts';
import { sameJson } from '../../../../src/domain/sync/same-json.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { followAdvertisedCode } from '../../promos/promo-codes.ts';
import { audit } from '../../staff/audit.ts';
import { inEditorsTurn, readEdits, removeEdit, writeEdit } from '../stored-edits.ts';
import { originalOf, type SiteParts } from './describe-settings.ts';
import { acceptSetting } from './setting-rules.ts';

/** A repeat does nothing. */
export async function changeSetting(parts: SiteParts, actorId: string, change: SettingChange): Promise<void> {
  const { database, siteStore } = parts;
  const { field, was } = change;
  await inEditorsTurn(database, async (transaction) => {
    // So that the code which is advertised now has a row, to be chosen again or seen to have ended.
    await followAdvertisedCode(transaction, siteStore.current().claims);
    const to = await acceptSetting(transaction, field, change.value);
    const edits = await readEdits(transaction, [field]);
    const from = edits.has(field) ? edits.get(field) : originalOf(siteStore.beneath(), field);
    if (sameJson(from, to)) return;
    requireUnchanged(field, from, was);
    await writeEdit(transaction, actorId, field, to);
    await audit(transaction, {
      actorId,
      action: 'change-setting',
      subjectId: null,
      detail: record(field, from, to),
    });
  });
  await siteStore.catchUp();
}

export async function resetSetting(
  parts: SiteParts,
  actorId: string,
  { field, was }: SettingReset,
): Promise<void> {
  const { database, siteStore } = parts;
  await inEditorsTurn(database, async (transaction) => {
    const edits = await readEdits(transaction, [field]);
    if (!edits.has(field)) return;
    requireUnchanged(field, edits.get(field), was);
    await removeEdit(transaction, field);
    const detail = record(field, was, originalOf(siteStore.beneath(), field));
    await audit(transaction, { actorId, action: 'reset-setting', subjectId: null, detail });
  });
  await siteStore.catchUp();
}

function requireUnchanged(field: SettingField, current: unknown, seen: unknown): void {
  if (sameJson(current, seen)) return;
  const now = typeof current === 'object' ? '' : ` It is now “${current}”.`;
  throw new HttpError(
    'wrong-state',
    `Someone else has changed “${SETTING_FIELDS[field].label}” since you opened it.${now} Check their change, then try again.`,
  );
}

/** The log is never erased, so customers' names and words stay out of it. */
function record(field: SettingField, from: unknown, to: unknown): object {
  return field === 'testimonials' ? { field } : { field, from, to };
}
