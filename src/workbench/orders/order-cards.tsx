import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { formatMoney } from '../../domain/money.ts';
import { formatDay } from '../../domain/orders/dates.ts';
import { ORDER_LABELS, QUOTE_LABELS } from '../../domain/orders/labels.ts';
import type { OrderStatus } from '../../domain/orders/order.ts';
import { hasOpenClaim, isUnderWay } from '../../domain/orders/order-rules.ts';
import type { FrozenDesign } from '../../domain/orders/parts.ts';
import { standingOf } from '../../domain/orders/quote-machine.ts';
import { priceOf, totalsOf } from '../../domain/orders/totals.ts';
import type { Errand } from '../../local/store/errands.ts';
import type { HerOrder } from '../../local/store/orders.ts';
import type { HerQuote } from '../../local/store/quotes.ts';
import { UnreadBadge } from '../messages/unread-badge.tsx';
import { GownPicture } from './frozen-gown.tsx';

const CARD = 'group grid grid-cols-[7rem_1fr] items-center gap-5 sm:grid-cols-[13rem_1fr] sm:gap-8';

const HER_STEPS: Partial<Record<OrderStatus, string>> = {
  'awaiting-deposit': 'Pay your deposit',
  'awaiting-measurements': 'Confirm your measurements',
  'awaiting-approval': 'Approve your tech pack',
  'awaiting-balance': 'Pay your balance',
};

interface FaceProps {
  design: FrozenDesign;
  standing: string;
  unsent: Errand | null;
  facts: (string | false | undefined)[];
  children?: ReactNode;
}

function Face({ design, standing, unsent, facts, children }: FaceProps): ReactElement {
  const waiting = unsent && (unsent.refusal ? 'Not sent' : 'Waiting to be sent');
  return (
    <>
      <GownPicture picture={design.pictures.front} small />
      <span className="block min-w-0">
        <span className="eyebrow flex items-center gap-2 text-accent">
          {waiting ?? standing} {children}
        </span>
        <span className="headline mt-2 block text-2xl wrap-anywhere sm:text-3xl group-hover:text-accent">
          {design.title}
        </span>
        <span className="mt-1.5 block text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
    </>
  );
}

export function OrderCard({ order, unread }: { order: HerOrder; unread: number }): ReactElement {
  const { id, number, status, answer, deliveryDate } = order;
  const total = formatMoney({ amount: totalsOf(order).total, currency: answer.currency });
  const standing = hasOpenClaim(order)
    ? 'We are looking into it'
    : (HER_STEPS[status] ?? ORDER_LABELS[status]);
  return (
    <Link to="/dashboard/orders/$orderId" params={{ orderId: id }} className={CARD}>
      <Face
        {...order}
        standing={standing}
        facts={[number, total, isUnderWay(order) && `due ${formatDay(deliveryDate)}`]}
      >
        <UnreadBadge count={unread} />
      </Face>
    </Link>
  );
}

export function QuoteCard({ quote }: { quote: HerQuote }): ReactElement {
  const standing = standingOf(quote, Date.now());
  const answer = standing === 'answered' ? quote.answers.at(-1) : undefined;
  const facts = answer
    ? [
        formatMoney({ amount: priceOf(answer).total, currency: answer.currency }),
        `open until ${formatDay(answer.expiresOn)}`,
      ]
    : [];
  return (
    <Link to="/dashboard/quotes/$quoteId" params={{ quoteId: quote.id }} className={CARD}>
      <Face
        {...quote}
        standing={answer ? 'Your quote is ready' : QUOTE_LABELS[standing]}
        facts={[quote.number, ...facts]}
      />
    </Link>
  );
}
