import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { craftsmanship } from '../content/pages/craftsmanship.ts';
import { ArticlePage } from '../features/pages/article-page.tsx';

export const Route = createFileRoute('/craftsmanship')({ component: CraftsmanshipRoute });

function CraftsmanshipRoute(): ReactElement {
  return <ArticlePage article={craftsmanship} />;
}
