import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactElement, useSyncExternalStore } from 'react';
import { PLAN_IDS, PLANS, type PlanId } from '../../domain/plans.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type Shortfall, shortfall } from './allow.ts';
import { HI_RES, offersSize } from './hi-res.ts';
import { PlanCard } from './plan-card.tsx';
import { describeLimit, HOW_TO_CHANGE_PLAN, renewsOn, USE_NOUNS } from './plan-words.ts';

function explain({ plan, wanted }: Shortfall): string {
  const { label, limits } = PLANS[plan];
  if (wanted === 'ultra')
    return `Ultra exports come with ${PLANS[HI_RES.ultra.from].label}. You are on ${label}.`;
  if (limits[wanted] === 0) return `The ${label} plan doesn't include ${USE_NOUNS[wanted]}s.`;
  return [
    `You've reached your plan limit: ${label} has ${describeLimit(plan, wanted)} a month, and renews on ${renewsOn()}.`,
    'Until then, you can still change any gown you have with the controls.',
  ].join(' ');
}

function plansWithMore({ plan, wanted }: Shortfall): PlanId[] {
  const higher = PLAN_IDS.slice(PLAN_IDS.indexOf(plan) + 1);
  return higher.filter((each) => wanted !== 'ultra' || offersSize(each, wanted));
}

/** Mounted once, at the root. `allow` opens it. */
export function UpgradeDialog(): ReactElement | null {
  const short = useSyncExternalStore(shortfall.subscribe, shortfall.get);
  if (!short) return null;

  const close = (): void => shortfall.set(null);
  const offers = plansWithMore(short);
  return (
    <Dialog
      title={offers.length > 0 ? 'Upgrade Your Plan' : 'All used for this month'}
      description={explain(short)}
      place={offers.length > 1 ? 'wide' : 'centre'}
      onClose={close}
      actions={
        <>
          <Button onClick={close}>Not now</Button>
          <Link to="/pricing" onClick={close} className={buttonClass('outline')}>
            See all plans
          </Link>
        </>
      }
    >
      {offers.length > 0 && (
        <>
          <p className="mt-3 text-sm leading-relaxed">{HOW_TO_CHANGE_PLAN}</p>
          <ul className={clsx('mt-6 grid gap-4', offers.length > 1 && 'md:grid-cols-2')}>
            {offers.map((plan) => (
              <PlanCard key={plan} plan={plan} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
