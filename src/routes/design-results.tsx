import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { ResultsPage } from '../features/results/results-page.tsx';

export const Route = createFileRoute('/design-results')({
  validateSearch: z.object({ design: z.coerce.string().optional().catch(undefined) }),
  component: ResultsRoute,
});

function ResultsRoute(): ReactElement {
  return <ResultsPage designId={Route.useSearch().design || undefined} />;
}
