import { use, useLayoutEffect, useRef } from 'react';
import { describeHead, type Head } from '../../domain/metadata/head.ts';
import { FirstPaintContext } from '../../local/first-paint.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';

const PAGE_TAGS =
  '[rel=canonical], [name=description], [name=keywords], [name=robots], [property^="og:"], [name^="twitter:"], [type="application/ld+json"]';

/** Keeps the document's head in step with the page. What the server sent, such as a shared gown's tags, is left. */
export function useHead(pathname: string): void {
  const settings = useSiteSettings();
  const firstPaint = use(FirstPaintContext);
  const sentFor = useRef(firstPaint && pathname);
  const origin = firstPaint?.origin;

  // Before the pages' own effects, so that a title of theirs has the last word.
  useLayoutEffect(() => {
    if (sentFor.current === pathname) return;
    sentFor.current = null;
    writeHead(describeHead(pathname, settings, origin ?? location.origin));
  }, [pathname, settings, origin]);
}

function writeHead({ title, canonical, meta, structuredData }: Head): void {
  for (const tag of document.head.querySelectorAll(PAGE_TAGS)) tag.remove();
  document.title = title;
  if (canonical) addTag('link', { rel: 'canonical', href: canonical });
  for (const [attribute, key, content] of meta) addTag('meta', { [attribute]: key, content });
  addTag('script', { type: 'application/ld+json' }).textContent = structuredData;
}

function addTag(name: string, attributes: Record<string, string>): HTMLElement {
  const tag = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) tag.setAttribute(key, value);
  return document.head.appendChild(tag);
}
