import { type SiteSettings, siteSettingsSchema } from '../domain/api/site-settings.ts';
import { read, sameOrigin, send } from './api/request.ts';
import { remembered } from './session/remembered.ts';

const lastHeard = remembered('toile.site-settings', siteSettingsSchema);

/** The operator's settings as last heard, so that they hold offline too. */
export function knownSiteSettings(): SiteSettings {
  return lastHeard.read() ?? siteSettingsSchema.parse({});
}

/** With no answer, what was last heard stands. */
export async function refreshSiteSettings(): Promise<SiteSettings> {
  await send(sameOrigin, '/api/v1/settings')
    .then((response) => read(response, siteSettingsSchema))
    .then(lastHeard.write, () => undefined);
  return knownSiteSettings();
}
