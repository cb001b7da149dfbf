export const SITE_EVENTS_PATH = '/api/v1/site-events';

export const SITE_EVENT_CATEGORIES = {
  waitlist_signup: 'conversion',
  waitlist_duplicate: 'engagement',
  waitlist_preferences_added: 'engagement',
} as const;

/** Which form it happened on. A closed list, so that nothing she typed can pass as a label. */
export const SITE_EVENT_LABELS = ['hero', 'carousel', 'closing', 'thank-you'] as const;

export type SiteEventName = keyof typeof SITE_EVENT_CATEGORIES;
export type SiteEventLabel = (typeof SITE_EVENT_LABELS)[number];

export function isRobot(userAgent: string): boolean {
  return /bot|crawl|spider|scrape|lighthouse|gtmetrix|pingdom|preview/i.test(userAgent);
}
