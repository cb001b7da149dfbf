import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../domain/cut/size.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { premiumObjection } from '../../domain/pricing/premium.ts';
import { inWeeks } from '../../domain/pricing/timing.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { Notice } from '../../ui/notice.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { EstimateLines } from './estimate-lines.tsx';
import { type ShownEstimate, useEstimate } from './use-estimate.ts';

export function NoEstimate(): ReactElement {
  return (
    <p className="text-sm text-muted">
      {useOnline() ? 'Waiting for our prices…' : 'An estimate will appear once you are back online.'}
    </p>
  );
}

interface HeadlineProps {
  shown: ShownEstimate;
  gown: Gown;
  rush?: boolean;
  /** More small print. */
  children?: ReactNode;
}

export function EstimateHeadline({ shown, gown, rush, children }: HeadlineProps): ReactElement {
  const { plan, ready } = useAllowance();
  const online = useOnline();
  const objection = ready && premiumObjection(gown, shown.book, plan);
  const { days, rushDays } = shown.lead;
  const rushed = !rush && rushDays !== null && inWeeks(rushDays) !== inWeeks(days) && inWeeks(rushDays);
  return (
    <div>
      <p className="headline text-4xl lining-nums">{shown.rangeText}</p>
      <p className="mt-2 text-sm">
        At your door in about {shown.leadText}
        {rushed && `, or ${rushed} with rush`}.
      </p>
      <p className="mt-3 text-xs leading-relaxed text-muted">
        {children} An estimate, before any shipping, tax, duties and offers. Your quote fixes the price.
        {!online && ' You are offline, so these are the prices we last heard.'}
      </p>
      {objection && (
        <Notice tone="note" className="mt-4">
          {objection}{' '}
          <Link to="/pricing" className="underline underline-offset-4">
            See the plans
          </Link>
        </Notice>
      )}
    </div>
  );
}

export function EstimateSummary({
  gown,
  size,
  rush,
}: {
  gown: Gown;
  size: Size;
  rush?: boolean;
}): ReactElement {
  const shown = useEstimate(gown, size, rush);
  if (!shown) return <NoEstimate />;
  return (
    <div className="space-y-5">
      <EstimateHeadline shown={shown} gown={gown} rush={rush} />
      <EstimateLines {...shown} />
    </div>
  );
}
