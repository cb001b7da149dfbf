import { use, useSyncExternalStore } from 'react';
import type { SiteSettings } from '../../domain/site-settings.ts';
import { FirstPaintContext } from '../first-paint.ts';
import { siteSettings } from '../site-settings.ts';

/** What the page was sent with, or else what was last heard; then whatever the server says now. */
export function useSiteSettings(): SiteSettings {
  const painted = use(FirstPaintContext)?.settings;
  return useSyncExternalStore(siteSettings.subscribe, siteSettings.get, () => painted ?? siteSettings.get());
}
