import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ComparePage } from '../features/library/compare/compare-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/compare')({
  validateSearch: textParams('designs'),
  component: CompareRoute,
});

function CompareRoute(): ReactElement {
  return <ComparePage selection={Route.useSearch()} />;
}
