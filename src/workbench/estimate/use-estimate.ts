import { useMemo } from 'react';
import type { Size } from '../../domain/cut/size.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { formatMoney } from '../../domain/money.ts';
import { type Estimate, estimate, rangeIn, roughly } from '../../domain/pricing/estimate.ts';
import type { PriceBook } from '../../domain/pricing/price-book.ts';
import { inWeeks } from '../../domain/pricing/timing.ts';
import { usePriceBook } from '../../local/hooks/use-price-book.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { useCurrency } from '../currency/use-currency.ts';

export interface ShownEstimate extends Estimate {
  book: PriceBook;
  /** In her currency, such as "$1,200 – $1,540". */
  rangeText: string;
  /** Such as "12 weeks". */
  leadText: string;
  /** US cents as a round figure in her currency. */
  format(cents: number): string;
}

/** Undefined until this device has heard the price book. */
export function useEstimate(gown: Gown, size: Size, rush = false): ShownEstimate | undefined {
  const book = usePriceBook();
  const { currency } = useCurrency();
  const { rates } = useSiteSettings();
  return useMemo(() => {
    if (!book) return undefined;
    const made = estimate(gown, size, book, { rush });
    const { low, high } = rangeIn(made, currency, rates);
    return {
      ...made,
      book,
      rangeText: [...new Set([low, high].map(formatMoney))].join(' – '),
      leadText: inWeeks((rush && made.lead.rushDays) || made.lead.days),
      format: (cents) => formatMoney(roughly(cents, currency, rates)),
    };
  }, [gown, size, book, rush, currency, rates]);
}
