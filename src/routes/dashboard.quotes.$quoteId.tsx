import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { QuotePage } from '../features/orders/quote-page.tsx';

export const Route = createFileRoute('/dashboard/quotes/$quoteId')({ component: QuoteRoute });

function QuoteRoute(): ReactElement {
  return <QuotePage quoteId={Route.useParams().quoteId} />;
}
