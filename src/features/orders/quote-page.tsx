import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useQuotes } from '../../local/hooks/use-orders.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { QuoteView } from '../../workbench/orders/quote/quote-view.tsx';
import { Absent } from './absent.tsx';

export function QuotePage({ quoteId }: { quoteId: string }): ReactElement {
  const navigate = useNavigate();
  const quotes = useQuotes();
  const quote = quotes?.find(({ id }) => id === quoteId);
  if (!quote) return quotes ? <Absent noun="quote" /> : <PageLoading />;
  return (
    <>
      <PageHeading eyebrow={`Quote ${quote.number}`} title={quote.design.title} />
      <QuoteView
        key={quoteId}
        quote={quote}
        onOrdered={(orderId) => navigate({ to: '/dashboard/orders/$orderId', params: { orderId } })}
      />
    </>
  );
}
