import { normaliseCode } from '../../../src/domain/api/admin-promos.ts';
import type { SiteSettings } from '../../../src/domain/site-settings.ts';
import type { Database } from '../../platform/database/tables.ts';
import { stateOf } from './promo-codes.ts';

/** In capitals, or after "code". A code named FREE is not what "Free shipping" speaks of. */
function codesIn(text: string): string[] {
  const words = text.match(/[\p{L}\p{N}-]+/gu) ?? [];
  return words
    .filter((word, index) => word === word.toUpperCase() || words[index - 1]?.toLowerCase() === 'code')
    .map(normaliseCode);
}

/** The announcement without its parts that speak of a code which cannot be used, and the advertised code's worth. */
export async function honestAnnouncement(
  database: Database,
  { announcement, claims }: SiteSettings,
): Promise<Pick<SiteSettings, 'announcement' | 'claims'>> {
  const advertised = normaliseCode(claims.promoCode);
  const promos = await database
    .selectFrom('promoCode')
    .selectAll()
    .where('code', 'in', [advertised, ...codesIn(announcement)])
    .execute();

  // Until staff edit it, the advertised code follows the settings, whatever its row last said.
  const staffs = promos.filter(({ source }) => source === 'staff');
  const edited = staffs.find(({ code }) => code === advertised);
  const usable = new Set(staffs.filter((promo) => stateOf(promo) === 'on').map(({ code }) => code));
  if (!edited && claims.promoUsd > 0) usable.add(advertised);
  const known = new Set([advertised, ...promos.map(({ code }) => code)]);

  const isHonest = (part: string): boolean =>
    [...codesIn(part), ...(/\{(code|discount)\}/.test(part) ? [advertised] : [])].every(
      (code) => usable.has(code) || !known.has(code),
    );
  return {
    announcement: announcement.split('•').filter(isHonest).join('•').trim(),
    claims: edited ? { ...claims, promoUsd: edited.usdCents / 100 } : claims,
  };
}
