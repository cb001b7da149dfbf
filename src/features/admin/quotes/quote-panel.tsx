import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import type { StaffQuote } from '../../../domain/api/admin-orders.ts';
import { describePayer } from '../../../domain/boutique/payer.ts';
import { formatMoney } from '../../../domain/money.ts';
import { QUOTE_LABELS } from '../../../domain/orders/labels.ts';
import type { Answer, Quote } from '../../../domain/orders/quote.ts';
import { mayOnQuote, type QuoteStep, quoteTurn, standingOf } from '../../../domain/orders/quote-machine.ts';
import { priceOf, priceRows } from '../../../domain/orders/totals.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Badge } from '../../../workbench/admin/cells.tsx';
import { Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { Sums } from '../../../workbench/orders/sums.tsx';
import { FrozenGown } from '../orders/frozen-gown.tsx';
import { NoteAction } from '../orders/note-action.tsx';
import { AddressBlock, History, Section, Words } from '../orders/record-parts.tsx';
import { shortDay } from '../orders/short-day.ts';
import { AnswerDialog } from './answer-dialog.tsx';

export function QuoteBadge({ quote }: { quote: Quote }): ReactElement {
  const standing = QUOTE_LABELS[standingOf(quote, Date.now())];
  const wantsSwatches = mayOnQuote(quote, 'staff', 'send-swatches', Date.now());
  return (
    <Badge tone={quoteTurn(quote) === 'staff' ? 'notable' : 'plain'}>
      {wantsSwatches ? `${standing}, wants swatches` : standing}
    </Badge>
  );
}

export function QuotePanel({ row, onClose }: { row: StaffQuote; onClose: () => void }): ReactElement {
  const { id, name, email, quote } = row;
  const { design, budget, currency, size, address } = quote;
  const answer = quote.answers.at(-1);
  return (
    <Dialog
      place="wide"
      title={`Quote ${quote.number}`}
      description={`${design.title}, for ${name}`}
      onClose={onClose}
    >
      <div className="grid gap-x-12 md:grid-cols-2">
        <div className="min-w-0">
          <Facts
            facts={{
              Status: <QuoteBadge quote={quote} />,
              Email: email,
              'Who pays': describePayer(quote),
              'Her contact': quote.onBehalf?.contact,
              'Her date': quote.eventDate && shortDay(quote.eventDate),
              Rush: quote.wantsRush && 'She asks for it',
              Budget: budget !== null && formatMoney({ amount: budget, currency }),
              Size:
                size &&
                `${[size.bust, size.waist, size.hip].map(Math.round).join('–')}, ${Math.round(size.height)} cm tall (${size.basis})`,
              Address: address && <AddressBlock address={address} />,
            }}
          />
          {quote.notes && (
            <Section title="Her notes">
              <Words>{quote.notes}</Words>
            </Section>
          )}
          <QuoteActions row={row} />
          {answer && <LatestAnswer answer={answer} />}
        </div>
        <div className="min-w-0">
          <FrozenGown design={design} path={`/quotes/${id}`} />
          <History timeline={quote.timeline} />
        </div>
      </div>
    </Dialog>
  );
}

function LatestAnswer({ answer }: { answer: Answer }): ReactElement {
  const { total, deposit } = priceOf(answer);
  const after = [{ label: `Deposit (${answer.depositPercent}%)`, amount: deposit }];
  return (
    <Section title={`Answer ${answer.number}, open until ${shortDay(answer.expiresOn)}`}>
      <Sums currency={answer.currency} rows={priceRows(answer)} total={total} after={after} />
    </Section>
  );
}

function QuoteActions({ row }: { row: StaffQuote }): ReactElement {
  const { id, name, quote } = row;
  const [isAnswering, setAnswering] = useState(false);
  const may = (type: QuoteStep['type']): boolean => mayOnQuote(quote, 'staff', type, Date.now());
  return (
    <PanelActions>
      {may('answer') && (
        <Button onClick={() => setAnswering(true)}>
          {quote.answers.length > 0 ? 'Answer again' : 'Answer'}
        </Button>
      )}
      {isAnswering && <AnswerDialog row={row} onClose={() => setAnswering(false)} />}
      {may('send-swatches') && (
        <NoteAction
          label="Mark swatches sent"
          description={`${name} is told that they are on their way.`}
          done="The swatches are marked as sent."
          path={`/quotes/${id}`}
          isNeeded={false}
          step={(note) => ({ type: 'send-swatches', note })}
        />
      )}
      {may('close') && (
        <NoteAction
          label="Close request"
          description={`For a gown that we cannot make. ${name} will read your note, and cannot accept this quote afterwards.`}
          done={`Quote ${quote.number} is closed.`}
          path={`/quotes/${id}`}
          step={(note) => ({ type: 'close', note })}
        />
      )}
      {quote.orderId && (
        <Link to="/admin/orders" search={{ open: quote.orderId }} className={buttonClass('outline')}>
          Open the order
        </Link>
      )}
    </PanelActions>
  );
}
