import { CATALOGUE } from '../gown/catalogue.ts';
import type { Fabric, Gown } from '../gown/gown.ts';
import type { PlanId } from '../plans.ts';
import type { PriceBook } from './price-book.ts';

export function premiumFabricsOf({ fabrics }: Gown, book: PriceBook): Fabric[] {
  return [...new Set([fabrics.bodice, fabrics.skirt])].filter((fabric) => book.fabrics[fabric].isPremium);
}

/** Why her plan cannot order this gown, in words for her. Anyone may preview any fabric. */
export function premiumObjection(gown: Gown, book: PriceBook, plan: PlanId): string | undefined {
  const [first, second] = premiumFabricsOf(gown, book).map((fabric) => CATALOGUE.fabric[fabric]);
  if (!first || plan === 'premium_19_90') return undefined;
  const subject = second
    ? `${first.label} and ${second.phrase} are premium fabrics`
    : `${first.label} is a premium fabric`;
  return `${subject}, ordered on the Premium plan. Upgrade, or choose another fabric.`;
}
