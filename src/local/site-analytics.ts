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
  tag(name, {
    event_category: SITE_EVENT_CATEGORIES[name],
    event_label: label,
    ...(value !== undefined && { value }),
    timestamp: new Date().toISOString(),
  });
}

/** Tells the page tag alone. */
export function tagPageView(): void {
  if (!isRobot(navigator.userAgent)) tag('page_view', {});
}

function tag(name: string, data: object): void {
  const path = withoutSecrets(location.pathname);
  try {
    (globalThis as { gtag?: PageTag }).gtag?.('event', name, {
      ...data,
      page_path: path,
      page_title: document.title,
      // Left out, the tag would take these addresses whole.
      page_location: location.origin + path,
      page_referrer: withoutSecrets(document.referrer),
    });
  } catch {
    // A faulty tag must not fail her sign-up.
  }
}

/** A query can hold her email, and a link's id opens the link. */
function withoutSecrets(address: string): string {
  return address.replace(/\?.*/, '').replace(/\/(shared|feedback)\/.*/, '/$1/:id');
}
