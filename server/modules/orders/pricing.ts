import type { Suggestion } from '../../../src/domain/api/admin-orders.ts';
import { sizeOf } from '../../../src/domain/cut/size.ts';
import type { Gown } from '../../../src/domain/gown/gown.ts';
import type { Quote } from '../../../src/domain/orders/quote.ts';
import { atRate } from '../../../src/domain/orders/totals.ts';
import { planInForce } from '../../../src/domain/plans.ts';
import { estimate } from '../../../src/domain/pricing/estimate.ts';
import { premiumObjection } from '../../../src/domain/pricing/premium.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { readSubscription } from '../plans/subscriptions.ts';
import { readPriceBook } from '../price-book/price-book.ts';

export async function requirePlanForFabrics(
  database: Database,
  accountId: string,
  gown: Gown,
): Promise<void> {
  const { book } = await readPriceBook(database);
  const objection = premiumObjection(gown, book, planInForce(await readSubscription(database, accountId)));
  if (objection) throw new HttpError('plan-required', objection);
}

export async function suggestTerms(
  { database, site }: Pick<Services, 'database' | 'site'>,
  { design, size, currency }: Quote,
): Promise<Suggestion> {
  const { book } = await readPriceBook(database);
  const { date, perUsd } = site().rates;
  const rate = { date, perUsd: currency === 'USD' ? 1 : perUsd[currency] };
  const convert = (cents: number): number => atRate(cents, { currency, rate });
  const { lines, rushCents, lead } = estimate(design.gown, size ?? sizeOf(), book);
  return {
    lines: lines.map(({ label, detail, cents }) => ({
      label: `${label}, ${detail}`,
      amount: convert(cents),
    })),
    rate,
    fittingDays: book.fittingDays,
    leadDays: lead.days,
    rush: lead.rushDays === null ? null : { fee: convert(rushCents), leadDays: lead.rushDays },
  };
}
