import type { ReactElement } from 'react';
import { scriptJson } from '../domain/first-paint.ts';

/** A page's own schema.org record, beside the ones that every page has in its head. */
export function StructuredData({ data }: { data: object }): ReactElement {
  const json = scriptJson({ '@context': 'https://schema.org', ...data });
  // biome-ignore lint/security/noDangerouslySetInnerHtml: scriptJson leaves no "<" in it
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
