import { STARTING_SHELVES } from '../../../../src/content/spotlights.ts';
import type { StaffSettings } from '../../../../src/domain/api/admin-settings.ts';
import { FIELD_NAMES, type SettingField } from '../../../../src/domain/api/setting-fields.ts';
import { PLAN_IDS, PLANS } from '../../../../src/domain/plans.ts';
import type { SiteSettings } from '../../../../src/domain/site-settings.ts';
import { millisOf, timestamp } from '../../../platform/database/time.ts';
import type { Services } from '../../../services.ts';
import { honestAnnouncement } from '../../promos/announcement.ts';
import { withEdits } from '../site-store.ts';
import { readAddedLooks, readEdits } from '../stored-edits.ts';

export type SiteParts = Pick<Services, 'database' | 'siteStore'>;

/** Only staff change these, so beneath their edits is what the code has. */
const BUILT_IN = {
  planLimits: Object.fromEntries(PLAN_IDS.map((plan) => [plan, PLANS[plan].limits])),
  lookbook: { ...STARTING_SHELVES, titles: {} },
};

export function originalOf(beneath: SiteSettings, field: SettingField): unknown {
  return field
    .split('.')
    .reduce<unknown>((group, name) => (group as Record<string, unknown>)[name], { ...beneath, ...BUILT_IN });
}

export async function describeSettings({ database, siteStore }: SiteParts): Promise<StaffSettings> {
  const beneath = siteStore.beneath();
  const edits = await readEdits(database);
  const saves = await database
    .selectFrom('siteEdit')
    .leftJoin('user', 'user.id', 'siteEdit.savedBy')
    .select(['field', 'siteEdit.createdAt', 'user.email'])
    .execute();

  const fields = FIELD_NAMES.map((field) => {
    const original = originalOf(beneath, field);
    const save = saves.find((each) => each.field === field);
    if (!save || !edits.has(field)) return [field, { value: original, original, edited: null }];
    const edited = { at: timestamp(millisOf(save.createdAt)), by: save.email };
    return [field, { value: edits.get(field), original, edited }];
  });
  return {
    fields: Object.fromEntries(fields),
    addedLooks: await readAddedLooks(database),
    announced: (await honestAnnouncement(database, withEdits(beneath, edits))).announcement,
  };
}
