import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ConfirmationPage } from '../features/orders/confirmation-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/quote-confirmation')({
  validateSearch: textParams('quote'),
  component: ConfirmationRoute,
});

function ConfirmationRoute(): ReactElement {
  return <ConfirmationPage quoteId={Route.useSearch().quote} />;
}
