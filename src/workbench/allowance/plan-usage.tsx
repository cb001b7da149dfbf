import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import type { Use } from '../../domain/documents/usage.ts';
import { type Allowance, PLANS, UNLIMITED } from '../../domain/plans.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { useBilling } from '../../local/hooks/use-billing.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { describeStanding } from './describe-standing.ts';
import { renewsOn, USE_NOUNS } from './plan-words.ts';

/** `children` are ways to manage the plan, beside the link to all of them. */
export function PlanUsage({ children }: { children?: ReactNode }): ReactElement {
  const allowance = useAllowance();
  const online = useOnline();
  const billing = useBilling();
  if (!allowance.ready || !billing) return <PageLoading />;
  const standing = describeStanding(billing.subscription);
  return (
    <section
      aria-labelledby="plan-usage"
      className="grid gap-x-16 gap-y-7 bg-linen p-6 md:p-10 lg:grid-cols-[1fr_2fr]"
    >
      <div>
        <h2 id="plan-usage" className="headline text-3xl md:text-4xl">
          {allowance.isShop ? "Your boutique's allowance" : `Your ${PLANS[allowance.plan].label} plan`}
        </h2>
        {standing && <p className="mt-3 text-sm leading-relaxed">{standing}</p>}
        <p className="mt-3 text-sm leading-relaxed text-muted">
          Your allowance renews on {renewsOn()}.
          {!online && ' What you use on other devices is counted when you are back online.'}
        </p>
        <div className="mt-3 flex flex-wrap items-center gap-x-6 gap-y-2">
          {children}
          <Link to="/pricing" className={buttonClass('link')}>
            See all plans
          </Link>
        </div>
      </div>
      <dl className="grid grid-cols-2 content-center gap-x-6 gap-y-7 md:grid-cols-4">
        {(Object.keys(USE_NOUNS) as Use[]).map((use) => (
          <Measure key={use} use={use} allowance={allowance} />
        ))}
      </dl>
    </section>
  );
}

function Measure({ use, allowance }: { use: Use; allowance: Allowance }): ReactElement {
  const limit = allowance.limits[use];
  const left = allowance.left[use];
  return (
    <div>
      <dt className="eyebrow text-muted">{USE_NOUNS[use]}s</dt>
      <dd className="mt-2 text-sm text-muted">
        {limit > 0 ? (
          <>
            <span className="headline text-4xl text-ink">{left}</span> of {limit} left
            <span className="mt-3 block h-0.5 bg-gilt">
              <span className="block h-full bg-ink" style={{ width: `${(100 * left) / limit}%` }} />
            </span>
          </>
        ) : (
          <span className="font-display text-xl leading-9 italic">
            {limit === UNLIMITED ? 'Unlimited' : allowance.isShop ? 'Not included' : 'On paid plans'}
          </span>
        )}
      </dd>
    </div>
  );
}
