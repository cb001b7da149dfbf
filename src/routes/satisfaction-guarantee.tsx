import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { guarantee } from '../content/pages/guarantee.ts';
import { ArticlePage } from '../features/pages/article-page.tsx';

export const Route = createFileRoute('/satisfaction-guarantee')({ component: SatisfactionGuaranteeRoute });

function SatisfactionGuaranteeRoute(): ReactElement {
  return <ArticlePage article={guarantee} />;
}
