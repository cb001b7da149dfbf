import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { RequestPage } from '../features/orders/request-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/quotes/new')({
  validateSearch: textParams('design'),
  component: RequestRoute,
});

function RequestRoute(): ReactElement {
  return <RequestPage designId={Route.useSearch().design ?? ''} />;
}
