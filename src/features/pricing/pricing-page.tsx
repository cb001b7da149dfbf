import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { PLAN_IDS, type PlanId } from '../../domain/plans.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { PlanCard } from '../../workbench/allowance/plan-card.tsx';
import { HOW_TO_CHANGE_PLAN, renewsOn } from '../../workbench/allowance/plan-words.ts';

export function PricingPage(): ReactElement {
  usePageTitle('Pricing');
  const { account } = useSession();
  const notes = {
    'Changing your plan': HOW_TO_CHANGE_PLAN,
    'What counts': `A new design is a gown made by Generate, and an edit is a change you ask for in words. Allowances renew on the first of each month, next on ${renewsOn()}.`,
    'Always free':
      'The controls, undo, duplicates, watching the gown turn, and sharing with the people you trust. A drawing that fails is never counted.',
  };
  return (
    <div className="page max-w-7xl pb-16 md:pb-24">
      <PageHeading
        eyebrow="Pricing"
        title="A plan for every fitting"
        lead="Begin for nothing. The paid plans have room for more gowns, and pictures large enough to print."
      />
      <h2 className="sr-only">Plans</h2>
      {/* A visitor's browser opens no database just to read the prices. */}
      {account ? <HerPlans /> : <Plans hers={null} />}
      <div className="mt-12 grid gap-x-5 gap-y-8 md:grid-cols-3">
        {Object.entries(notes).map(([title, text]) => (
          <section key={title} className="md:pr-8">
            <h2 className="headline text-2xl">{title}</h2>
            <p className="mt-2.5 text-sm leading-relaxed text-muted">{text}</p>
          </section>
        ))}
      </div>
    </div>
  );
}

function HerPlans(): ReactElement {
  const { plan, ready } = useAllowance();
  return <Plans hers={ready ? plan : undefined} />;
}

/** `hers` is null for a visitor, and undefined while it loads. */
function Plans({ hers }: { hers: PlanId | null | undefined }): ReactElement {
  return (
    <ul className="grid gap-5 md:grid-cols-3">
      {PLAN_IDS.map((plan) => (
        <PlanCard key={plan} plan={plan} isHers={plan === hers}>
          {plan === hers && (
            <Link to="/account" className={buttonClass('outline', 'mt-5')}>
              See what is left
            </Link>
          )}
          {hers === null && plan === 'free' && (
            <Link
              to="/auth"
              search={{ tab: 'signup', redirect: '/design' }}
              className={buttonClass('solid', 'mt-5')}
            >
              Sign Up Free
            </Link>
          )}
        </PlanCard>
      ))}
    </ul>
  );
}
