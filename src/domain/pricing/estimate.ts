import { cutOf } from '../cut/cut.ts';
import type { Size } from '../cut/size.ts';
import { type Trimming, trimmingsOf } from '../cut/trimmings.ts';
import { clothLabel, isSupply, type Yardage, yardageOf } from '../cut/yardage.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import type { Gown } from '../gown/gown.ts';
import { type Currency, type Money, priceIn, type Rates } from '../money.ts';
import { makingHours } from './labour.ts';
import type { PriceBook } from './price-book.ts';

export interface EstimateLine {
  kind: 'fabric' | 'lining' | 'trim' | 'labour' | 'rush';
  label: string;
  /** How much of it, such as '7.4 m'. */
  detail: string;
  /** In US cents. */
  cents: number;
}

/** From the deposit to her door. `rushDays` is null where rush would save nothing. */
export interface LeadTime {
  days: number;
  rushDays: number | null;
}

/** In US cents, before shipping, tax, duties and offers. */
export interface Estimate {
  lines: EstimateLine[];
  /** The sum of the lines. */
  cents: number;
  range: { low: number; high: number };
  /** What rush adds, or would add. */
  rushCents: number;
  lead: LeadTime;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const metresOf = (yardage: readonly Yardage[]): number => sum(yardage.map(({ metres }) => metres));
const inHours = (hours: number): string => (hours < 1.5 ? 'about an hour' : `${Math.round(hours)} hours`);

function clothLines(yardage: readonly Yardage[], book: PriceBook): EstimateLine[] {
  const line = (kind: EstimateLine['kind'], label: string, parts: Yardage[], more = 0): EstimateLine => ({
    kind,
    label,
    detail: `${metresOf(parts).toFixed(1)} m`,
    cents:
      more +
      Math.round(
        sum(
          parts.map(
            ({ cloth, metres }) =>
              metres * (isSupply(cloth) ? book.supplies[cloth] : book.fabrics[cloth].centsPerMetre),
          ),
        ),
      ),
  });
  const fabrics = new Set(yardage.map(({ cloth }) => cloth).filter((cloth) => !isSupply(cloth)));
  return [
    ...[...fabrics].map((fabric) =>
      line(
        'fabric',
        clothLabel(fabric),
        yardage.filter(({ cloth }) => cloth === fabric),
      ),
    ),
    line(
      'lining',
      'Linings, net and notions',
      yardage.filter(({ cloth }) => isSupply(cloth)),
      book.notionsCents,
    ),
  ];
}

function trimLine({ kind, where, amount }: Trimming, book: PriceBook): EstimateLine {
  const { cents, hours } = book.trims[kind];
  return {
    kind: 'trim',
    label: `${CATALOGUE.trim[kind].label} ${CATALOGUE.trimPlace[where].phrase}`,
    detail: `materials and ${inHours(amount * hours)}`,
    cents: Math.round(amount * (cents + hours * book.hourlyCents)),
  };
}

/** Cloth is sourced while the order waits its turn. Rush shortens the queue and the making, and nothing else. */
function leadTime({ fabrics }: Gown, hours: number, book: PriceBook): LeadTime {
  const sourcing = Math.max(
    book.fabrics[fabrics.bodice].sourcingDays,
    book.fabrics[fabrics.skirt].sourcingDays,
  );
  const at = (share: number): number =>
    Math.ceil(Math.max(book.queueDays * share, sourcing) + (hours / book.hoursPerWeek) * 7 * share) +
    book.shippingDays;
  const [days, rushDays] = [at(1), at(1 - book.rushSavesPercent / 100)];
  return { days, rushDays: rushDays < days ? rushDays : null };
}

export function estimate(gown: Gown, size: Size, book: PriceBook, { rush = false } = {}): Estimate {
  const cut = cutOf(gown, size);
  const [yardage, trimmings] = [yardageOf(cut), trimmingsOf(cut)];
  const hours = makingHours(cut, metresOf(yardage), book);
  const lead = leadTime(
    gown,
    hours + sum(trimmings.map(({ kind, amount }) => amount * book.trims[kind].hours)),
    book,
  );
  const lines: EstimateLine[] = [
    ...clothLines(yardage, book),
    ...trimmings.map((trimming) => trimLine(trimming, book)),
    {
      kind: 'labour',
      label: 'Pattern, cutting and sewing',
      detail: inHours(hours),
      cents: Math.round(hours * book.hourlyCents),
    },
  ];
  const rushCents =
    lead.rushDays === null
      ? 0
      : Math.round((sum(lines.map(({ cents }) => cents)) * book.rushFeePercent) / 100);
  if (rush && lead.rushDays !== null) {
    lines.push({ kind: 'rush', label: 'Rush', detail: `${book.rushFeePercent}%`, cents: rushCents });
  }
  const cents = sum(lines.map((line) => line.cents));
  const spread = Math.round((cents * book.spreadPercent) / 100);
  return { lines, cents, range: { low: cents - spread, high: cents + spread }, rushCents, lead };
}

/** US cents in her currency, to the minor unit. */
export function convert(cents: number, currency: Currency, rates: Rates): Money {
  return priceIn(cents / 100, currency, rates);
}

/** The same to a round figure, since an estimate knows no better: tens of dollars, or thousands of yen. */
export function roughly(cents: number, currency: Currency, rates: Rates, round = Math.round): Money {
  const { amount } = convert(cents, currency, rates);
  const step = amount < 10_000 ? 100 : 1000;
  return { amount: round(amount / step) * step, currency };
}

/** The range in her currency, rounded outwards. */
export function rangeIn({ range }: Estimate, currency: Currency, rates: Rates): { low: Money; high: Money } {
  return {
    low: roughly(range.low, currency, rates, Math.floor),
    high: roughly(range.high, currency, rates, Math.ceil),
  };
}
