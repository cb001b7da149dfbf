import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { type Currency, formatPrice } from '../../domain/money.ts';
import { limitsOf, PLANS, type PlanId } from '../../domain/plans.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { useCurrency } from '../currency/use-currency.ts';
import { planPromises } from './plan-words.ts';

const FEATURED: PlanId = 'basic_9_90';

interface PlanCardProps {
  plan: PlanId;
  isHers?: boolean;
  /** In place of the one she has prices shown in. */
  currency?: Currency;
  /** Puts `children` under the price, since in a dialog the card's foot can be out of view. */
  actsFirst?: boolean;
  /** At its foot. */
  children?: ReactNode;
}

export function PlanCard({ plan, isHers, currency, actsFirst, children }: PlanCardProps): ReactElement {
  const { label, price } = PLANS[plan];
  const shown = useCurrency().currency;
  const { rates, photoreal, planLimits } = useSiteSettings();
  const badge = isHers ? 'Your plan' : plan === FEATURED && 'Most Popular';
  return (
    <li
      className={clsx('flex flex-col border bg-card p-6', plan === FEATURED ? 'border-ink' : 'border-rule')}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="headline text-3xl">{label}</h3>
        {badge && <p className="eyebrow text-accent">{badge}</p>}
      </div>
      <p className="mt-3 text-sm text-muted">
        <span className="headline mb-1 block text-5xl text-ink">
          {formatPrice(price, currency ?? shown, rates)}
        </span>{' '}
        a month
      </p>
      {actsFirst && children}
      <ul className="mt-5 grow text-sm">
        {planPromises(plan, limitsOf(plan, planLimits), photoreal !== undefined).map((line) => (
          <li key={line} className="border-t border-rule py-2.5">
            {line}
          </li>
        ))}
      </ul>
      {!actsFirst && children}
    </li>
  );
}
