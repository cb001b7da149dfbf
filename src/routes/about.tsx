import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { about } from '../content/pages/about.ts';
import { ArticlePage } from '../features/pages/article-page.tsx';

export const Route = createFileRoute('/about')({ component: AboutRoute });

function AboutRoute(): ReactElement {
  return <ArticlePage article={about} />;
}
