import type { NamedProvider } from '../../../src/domain/photoreal/provider.ts';
import type { SiteSettings } from '../../../src/domain/site-settings.ts';
import type { Database } from '../../platform/database/tables.ts';
import { placesTaken } from '../forms/waitlist.ts';
import type { CurrentSite } from './settings-file.ts';

/** The operator's settings as pages are given them, with what only the database knows. */
export type PublicSettings = () => Promise<SiteSettings>;

export function publicSettings(
  site: CurrentSite,
  database: Database,
  photoreal?: NamedProvider,
): PublicSettings {
  return async () => {
    const settings = site();
    const earlyPlacesTaken = (await placesTaken(database)) >= settings.claims.earlyBrides;
    return { ...settings, earlyPlacesTaken, photoreal };
  };
}
