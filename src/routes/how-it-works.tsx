import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { HOW_IT_WORKS } from '../content/pages/how-it-works.ts';
import { ArticlePage } from '../features/pages/article-page.tsx';

export const Route = createFileRoute('/how-it-works')({ component: HowItWorksRoute });

function HowItWorksRoute(): ReactElement {
  return <ArticlePage article={HOW_IT_WORKS} />;
}
