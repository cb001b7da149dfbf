import type { Currency } from './money.ts';
import type { SiteSettings } from './site-settings.ts';

/** What the server drew a page with. It travels in the page, so that hydration draws the same. */
export interface FirstPaint {
  settings: SiteSettings;
  currency: Currency;
  /** The site's public address, with no path. */
  origin: string;
  year: number;
}

export const FIRST_PAINT_ID = 'first-paint';

/** What the build's render bundle exports. `href` is a path and query. */
export type RenderPage = (href: string, firstPaint: FirstPaint) => Promise<string>;

/** Within the built app's folder. The server serves nothing whose name starts with a dot. */
export const RENDER_BUNDLE = '.render/render.mjs';

/** JSON that cannot end the <script> element it is written in. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
