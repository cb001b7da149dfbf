import type { ReactElement } from 'react';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { useCurrency } from './use-currency.ts';

const RATE_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function Price({ usd, className }: { usd: number; className?: string }): ReactElement {
  return <span className={className}>{useCurrency().format(usd)}</span>;
}

/** For the foot of a price list. It has words for dollars too, so that a change of currency moves nothing. */
export function RatesNote({ className }: { className?: string }): ReactElement {
  const { currency } = useCurrency();
  const { date } = useSiteSettings().rates;
  return (
    <p className={className}>
      Prices are set in US dollars and shown in {currency}. Conversions are a rough guide, last set for{' '}
      {RATE_DAY.format(new Date(date))}.
    </p>
  );
}
