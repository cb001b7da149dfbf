import { useEffect, useState } from 'react';
import type { SiteSettings } from '../../domain/api/site-settings.ts';
import { knownSiteSettings, refreshSiteSettings } from '../site-settings.ts';

/** What was last heard at once, then whatever the server says now. */
export function useSiteSettings(): SiteSettings {
  const [settings, setSettings] = useState(knownSiteSettings);
  useEffect(() => {
    if (navigator.onLine) void refreshSiteSettings().then(setSettings);
  }, []);
  return settings;
}
