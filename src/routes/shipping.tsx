import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { SHIPPING } from '../content/pages/shipping.ts';
import { ArticlePage } from '../features/pages/article-page.tsx';

export const Route = createFileRoute('/shipping')({ component: ShippingRoute });

function ShippingRoute(): ReactElement {
  return <ArticlePage article={SHIPPING} />;
}
