import type { ReactElement } from 'react';
import { describePayer } from '../../../domain/boutique/payer.ts';
import { formatMoney } from '../../../domain/money.ts';
import { formatDay } from '../../../domain/orders/dates.ts';
import { addressLines } from '../../../domain/orders/parts.ts';
import type { Quote } from '../../../domain/orders/quote.ts';
import { describeGown } from '../../../language/describe-gown.ts';
import { Facts, Section } from '../parts.tsx';

const SWATCHES: Record<Quote['swatches'], string> = { none: '', asked: 'Asked for', sent: 'In the post' };

export function RequestFacts({ quote }: { quote: Quote }): ReactElement {
  const { design, eventDate, budget, currency, address } = quote;
  const facts = {
    'The gown': describeGown(design.gown),
    'Your date': eventDate && formatDay(eventDate),
    Rush: quote.wantsRush && 'Asked for',
    Budget: budget !== null && formatMoney({ amount: budget, currency }),
    'Promo code': quote.promoCode,
    Swatches: SWATCHES[quote.swatches],
    'Deliver to': address && addressLines(address).join('\n'),
    'Who pays': describePayer(quote) ?? null,
    'Your notes': quote.notes,
  };
  return (
    <Section title="Your request">
      <Facts facts={facts} />
    </Section>
  );
}
