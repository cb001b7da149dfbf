import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { features } from '../content/pages/features.ts';
import { ArticlePage } from '../features/pages/article-page.tsx';

export const Route = createFileRoute('/features')({ component: FeaturesRoute });

function FeaturesRoute(): ReactElement {
  return <ArticlePage article={features} />;
}
