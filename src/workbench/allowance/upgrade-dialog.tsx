import { Link } from '@tanstack/react-router';
import { type ReactElement, useSyncExternalStore } from 'react';
import { limitsOf, PLAN_IDS, PLANS, type PlanLimits, remaining } from '../../domain/plans.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type Shortfall, shortfall } from './allow.ts';
import { HI_RES, offersSize } from './hi-res.ts';
import { PAID_PLANS, type PaidPlan } from './plan-choice.ts';
import { PlanOffers } from './plan-offers.tsx';
import { describeLimit, renewsOn, USE_NOUNS } from './plan-words.ts';

function explain({ plan, wanted }: Shortfall, planLimits: PlanLimits | undefined): string {
  const { label } = PLANS[plan];
  const limits = limitsOf(plan, planLimits);
  if (wanted === 'ultra')
    return `Ultra exports come with ${PLANS[HI_RES.ultra.from].label}. You are on ${label}.`;
  if (limits[wanted] === 0) return `The ${label} plan doesn't include ${USE_NOUNS[wanted]}s.`;
  return [
    `You've reached your plan limit: ${label} has ${describeLimit(limits, wanted)} a month, and renews on ${renewsOn()}.`,
    'Until then, you can still change any gown you have with the controls.',
  ].join(' ');
}

function plansWithMore({ plan, wanted }: Shortfall, planLimits: PlanLimits | undefined): PaidPlan[] {
  const higher = PAID_PLANS.filter((each) => PLAN_IDS.indexOf(each) > PLAN_IDS.indexOf(plan));
  if (wanted === 'ultra') return higher.filter((each) => offersSize(each, wanted));
  const hers = limitsOf(plan, planLimits)[wanted];
  return higher.filter((each) => remaining(limitsOf(each, planLimits)[wanted], hers) > 0);
}

/** Mounted once, at the root. `allow` opens it. */
export function UpgradeDialog(): ReactElement | null {
  const short = useSyncExternalStore(shortfall.subscribe, shortfall.get);
  const { planLimits } = useSiteSettings();
  if (!short) return null;

  const close = (): void => shortfall.set(null);
  if (short.isShop) {
    const wanted = short.wanted === 'ultra' ? 'Ultra exports' : `${USE_NOUNS[short.wanted]}s`;
    return (
      <Dialog
        title="Beyond the boutique's allowance"
        description={`It has no ${wanted} left this month. Staff can write to us to have it raised.`}
        onClose={close}
        actions={<Button onClick={close}>OK</Button>}
      />
    );
  }
  const offers = plansWithMore(short, planLimits);
  return (
    <Dialog
      title={offers.length > 0 ? 'Upgrade Your Plan' : 'All used for this month'}
      description={explain(short, planLimits)}
      place={offers.length > 1 ? 'wide' : 'centre'}
      onClose={close}
      actions={
        <>
          <Button look="outline" onClick={close}>
            Not now
          </Button>
          <Link to="/pricing" onClick={close} className={buttonClass('outline')}>
            See all plans
          </Link>
        </>
      }
    >
      {offers.length > 0 && <PlanOffers plans={offers} onDone={close} />}
    </Dialog>
  );
}
