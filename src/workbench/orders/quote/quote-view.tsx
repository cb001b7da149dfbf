import { type ReactElement, useState } from 'react';
import type { Answer } from '../../../domain/orders/quote.ts';
import type { HerQuote } from '../../../local/store/quotes.ts';
import { FrozenGown } from '../frozen-gown.tsx';
import { GownLayout, Section, Timeline } from '../parts.tsx';
import { UnsentNotice } from '../unsent-notice.tsx';
import { AcceptDialog } from './accept-dialog.tsx';
import { AnswerSums } from './answer-sums.tsx';
import { QuoteStep } from './quote-step.tsx';
import { RequestFacts } from './request-facts.tsx';

interface QuoteViewProps {
  quote: HerQuote;
  onOrdered: (orderId: string) => void;
}

export function QuoteView({ quote, onOrdered }: QuoteViewProps): ReactElement {
  // Held here, so that a newer answer cannot change the sums under her hand.
  const [accepting, setAccepting] = useState<Answer>();
  const answer = quote.answers.at(-1);
  const lead = (
    <>
      {quote.unsent && <UnsentNotice errand={quote.unsent} />}
      <QuoteStep quote={quote} onAccept={setAccepting} />
    </>
  );
  return (
    <GownLayout lead={lead} gown={<FrozenGown design={quote.design} />}>
      {answer && (
        <Section title={quote.status === 'revising' ? 'The price we last quoted' : 'Price'}>
          <AnswerSums answer={answer} />
        </Section>
      )}
      <RequestFacts quote={quote} />
      <Timeline entries={quote.timeline} />
      {accepting && (
        <AcceptDialog
          quote={quote}
          answer={accepting}
          onOrdered={onOrdered}
          onClose={() => setAccepting(undefined)}
        />
      )}
    </GownLayout>
  );
}
