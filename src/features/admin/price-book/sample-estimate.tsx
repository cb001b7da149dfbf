import { type ReactElement, useState } from 'react';
import { GOWNS } from '../../../content/gallery-gowns.ts';
import { sizeOf } from '../../../domain/cut/size.ts';
import { DEFAULT_FIGURE } from '../../../domain/figure.ts';
import { defaultGown } from '../../../domain/gown/default-gown.ts';
import type { Gown } from '../../../domain/gown/gown.ts';
import { formatMoney } from '../../../domain/money.ts';
import { estimate } from '../../../domain/pricing/estimate.ts';
import type { PriceBook } from '../../../domain/pricing/price-book.ts';
import { inWeeks } from '../../../domain/pricing/timing.ts';
import { gownTitle } from '../../../language/describe-gown.ts';
import { EstimateLines } from '../../../workbench/estimate/estimate-lines.tsx';
import { SelectField } from '../../../workbench/forms/field.tsx';

const PLAIN = defaultGown('wedding');
const SAMPLES: Gown[] = [PLAIN, ...Object.values(GOWNS)];
const CHOICES = Object.fromEntries(SAMPLES.map((gown, index) => [index, gownTitle(gown)]));
const SIZE = sizeOf();

const dollars = (cents: number): string =>
  formatMoney({ amount: Math.round(cents / 100) * 100, currency: 'USD' });

/** One gown by the book as typed, beside the book in force. */
export function SampleEstimate({ saved, typed }: { saved: PriceBook; typed: PriceBook }): ReactElement {
  const [chosen, setChosen] = useState('0');
  const gown = SAMPLES[Number(chosen)] ?? PLAIN;
  const [was, { cents, range, lead, lines, rushCents }] = [
    estimate(gown, SIZE, saved),
    estimate(gown, SIZE, typed),
  ];
  return (
    <section aria-label="Sample estimate" className="border border-rule bg-card p-5">
      <SelectField
        label={`Sample, in US size ${DEFAULT_FIGURE.usSize}`}
        choices={CHOICES}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      />
      <p className="headline mt-5 text-4xl lining-nums">{dollars(cents)}</p>
      <p className="mt-2 mb-4 text-xs leading-relaxed text-muted">
        {was.cents !== cents && `${dollars(was.cents)} by the book in force. `}
        From {dollars(range.low)} to {dollars(range.high)}, in {inWeeks(lead.days)}.
        {lead.rushDays !== null && ` Rush takes ${inWeeks(lead.rushDays)} and adds ${dollars(rushCents)}.`}
      </p>
      <EstimateLines lines={lines} format={dollars} />
    </section>
  );
}
