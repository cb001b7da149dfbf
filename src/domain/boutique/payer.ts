import type { Quote } from '../orders/quote.ts';

type Parties = Pick<Quote, 'payer' | 'onBehalf'>;

/** Who pays for what a boutique asked for. Undefined if she asked for herself. */
export function describePayer({ payer, onBehalf }: Parties): string | undefined {
  if (!onBehalf) return undefined;
  const { shop, name } = onBehalf;
  return payer === 'client' ? `${name}, a client of ${shop}` : `${shop}, for ${name}`;
}
