import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { SILHOUETTE_GUIDE } from '../../content/guides/silhouettes.ts';
import { GuidePage } from '../../features/pages/blog-pages.tsx';

export const Route = createFileRoute('/blog/choosing-a-silhouette')({ component: GuideRoute });

function GuideRoute(): ReactElement {
  return <GuidePage path="/blog/choosing-a-silhouette" sections={SILHOUETTE_GUIDE} />;
}
