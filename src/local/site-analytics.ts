import {
  isRobot,
  SITE_EVENT_CATEGORIES,
  SITE_EVENTS_PATH,
  type SiteEventLabel,
  type SiteEventName,
} from '../domain/site-events.ts';
import { requestPlainly } from './api/plain-request.ts';

/** A page tag that the operator has added. We load none. */
type PageTag = (command: 'event', name: string, data: object) => void;

/** Adds to our server's daily count, and tells the page tag if there is one. It never throws. */
export function trackSiteEvent(name: SiteEventName, label: SiteEventLabel, value?: number): void {
  if (isRobot(navigator.userAgent)) return;
  if (navigator.onLine) requestPlainly(SITE_EVENTS_PATH, 'POST', { name, label }).catch(() => undefined);
  try {
    (globalThis as { gtag?: PageTag }).gtag?.('event', name, {
      event_category: SITE_EVENT_CATEGORIES[name],
      event_label: label,
      ...(value !== undefined && { value }),
      timestamp: new Date().toISOString(),
      page_path: location.pathname,
      page_title: document.title,
      // Left out, the tag would take the whole address, whose query can hold her email.
      page_location: location.origin + location.pathname,
      page_referrer: document.referrer.split('?')[0],
    });
  } catch {
    // A faulty tag must not fail her sign-up.
  }
}
