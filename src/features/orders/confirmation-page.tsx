import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useQuotes } from '../../local/hooks/use-orders.ts';
import type { HerQuote } from '../../local/store/quotes.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { GownPicture } from '../../workbench/orders/frozen-gown.tsx';
import { UnsentNotice } from '../../workbench/orders/unsent-notice.tsx';

const NEXT = [
  'Our designers answer with a price and a delivery date.',
  'You accept, or ask for a revision or swatches. Until then you owe nothing.',
  'Nothing is cut before you confirm your measurements and approve the drawings.',
];

/** Of the quote that is named, or else her latest. It says "received" only once the server has it. */
export function ConfirmationPage({ quoteId }: { quoteId?: string }): ReactElement {
  const quotes = useQuotes();
  if (!quotes) return <PageLoading />;
  const quote = quoteId ? quotes.find(({ id }) => id === quoteId) : quotes[0];
  if (quote) return <Confirmation quote={quote} />;
  const action = (
    <Link to="/dashboard/orders" className={buttonClass('solid')}>
      My Orders
    </Link>
  );
  return (
    <MessagePage title="Your Quote Requests" actions={action}>
      On a paid plan, open a design and choose Get Quote. Those you have sent are under My Orders.
    </MessagePage>
  );
}

function Confirmation({ quote: { id, number, design, unsent } }: { quote: HerQuote }): ReactElement {
  const waiting = unsent?.command.type === 'ask-for-quote' ? unsent : null;
  const unsentTitle = waiting?.refusal ? 'Your request was not sent' : 'Your request is saved';
  return (
    <div className="page grid max-w-6xl flex-1 content-center items-center gap-x-16 gap-y-8 py-10 md:grid-cols-2">
      <div className="space-y-6">
        <p className="eyebrow wrap-anywhere text-accent">
          {[design.title, number].filter(Boolean).join(' · ')}
        </p>
        <h1 tabIndex={-1} aria-live="polite" className="headline text-4xl md:text-6xl">
          {waiting ? unsentTitle : "We've received your request"}
        </h1>
        {waiting && <UnsentNotice errand={waiting} />}
        <ol className="divide-y divide-rule border-y border-rule text-sm leading-relaxed">
          {NEXT.map((step, index) => (
            <li key={step} className="flex items-baseline gap-4 py-3.5">
              <span aria-hidden className="headline text-2xl text-accent">
                {index + 1}
              </span>
              {step}
            </li>
          ))}
        </ol>
        <div className="flex flex-wrap gap-2.5 *:grow">
          <Link to="/dashboard/quotes/$quoteId" params={{ quoteId: id }} className={buttonClass('solid')}>
            Follow your quote
          </Link>
          <Link to="/dashboard/measurements" className={buttonClass('outline')}>
            Take measurements
          </Link>
        </div>
      </div>
      <div className="w-full md:order-first md:max-w-[max(20rem,66svh_-_6rem)] md:justify-self-end">
        <GownPicture picture={design.pictures.front} alt={design.title} />
      </div>
    </div>
  );
}
