import { use, useSyncExternalStore } from 'react';
import { type Currency, formatPrice } from '../../domain/money.ts';
import { shownCurrency } from '../../local/currency/shown-currency.ts';
import { FirstPaintContext } from '../../local/first-paint.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';

export interface CurrencyInUse {
  currency: Currency;
  /** A price in US dollars, written in her currency. */
  format(usd: number): string;
}

export function useCurrency(): CurrencyInUse {
  const painted = use(FirstPaintContext)?.currency ?? 'USD';
  const currency = useSyncExternalStore(shownCurrency.subscribe, shownCurrency.get, () => painted);
  const { rates } = useSiteSettings();
  return { currency, format: (usd) => formatPrice(usd, currency, rates) };
}
