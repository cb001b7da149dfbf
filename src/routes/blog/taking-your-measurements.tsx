import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { MEASURING_GUIDE } from '../../content/guides/measuring.ts';
import { GuidePage } from '../../features/pages/blog-pages.tsx';

export const Route = createFileRoute('/blog/taking-your-measurements')({ component: GuideRoute });

function GuideRoute(): ReactElement {
  return <GuidePage path="/blog/taking-your-measurements" sections={MEASURING_GUIDE} />;
}
