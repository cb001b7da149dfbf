import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ComparePage } from '../features/library/compare/compare-page.tsx';
import { selectionSchema } from '../features/library/compare/selection.ts';

export const Route = createFileRoute('/dashboard/compare')({
  validateSearch: selectionSchema,
  component: CompareRoute,
});

function CompareRoute(): ReactElement {
  return <ComparePage selection={Route.useSearch()} />;
}
