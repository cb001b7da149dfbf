import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { FABRIC_GUIDE } from '../../content/guides/fabrics.ts';
import { GuidePage } from '../../features/pages/blog-pages.tsx';

export const Route = createFileRoute('/blog/choosing-a-fabric')({ component: GuideRoute });

function GuideRoute(): ReactElement {
  return <GuidePage path="/blog/choosing-a-fabric" sections={FABRIC_GUIDE} />;
}
