import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { canStartTrial, isOnStripe, lockedCurrency } from '../../domain/billing.ts';
import { formatMoney } from '../../domain/money.ts';
import { useBilling } from '../../local/hooks/use-billing.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { useCurrency } from '../currency/use-currency.ts';
import { describeTerms, explainLock } from './checkout-terms.ts';
import { MoveLabel } from './move-label.tsx';
import { PlanCard } from './plan-card.tsx';
import { moveTo, type PaidPlan } from './plan-choice.ts';
import { useCheckout } from './use-checkout.ts';
import { useProvider } from './use-provider.ts';

/** The checkout step: what she would agree to, and a card for each plan with the button that agrees to it. */
export function PlanOffers({ plans, onDone }: { plans: PaidPlan[]; onDone: () => void }): ReactElement {
  const billing = useBilling();
  const online = useOnline();
  const shown = useCurrency().currency;
  const { provider, retry } = useProvider();
  const checkout = useCheckout(onDone);
  const [wantsCredit, setWantsCredit] = useState(true);
  if (!billing) return <PageLoading />;

  const { subscription, statement } = billing;
  const currency = lockedCurrency(subscription) ?? shown;
  const isTrial = canStartTrial(subscription);
  const takesCredit = statement.creditCents > 0 && !isTrial && !isOnStripe(subscription);
  const terms = { currency, applyCredits: takesCredit && wantsCredit };
  return (
    <div className="mt-3 space-y-4 text-sm leading-relaxed">
      {!online && (
        <Notice tone="note" title="Checkout needs a connection">
          Nothing is sent or charged while you are offline. Come back to this when you are connected.
        </Notice>
      )}
      {online && retry && (
        <Notice
          tone="problem"
          title="Payment provider failed to initialize"
          actions={
            <Button look="outline" onClick={retry}>
              Try again
            </Button>
          }
        >
          We couldn't reach the server. Nothing was charged.
        </Notice>
      )}
      {provider && <p>{describeTerms(provider, subscription, isTrial)}</p>}
      {currency !== shown && <p className="text-muted">{explainLock(currency, shown)}</p>}
      {takesCredit && (
        <label className="flex min-h-11 cursor-pointer items-center gap-3.5">
          <input
            type="checkbox"
            checked={wantsCredit}
            onChange={({ target }) => setWantsCredit(target.checked)}
            className="size-6 shrink-0"
          />
          Apply my {formatMoney({ amount: statement.creditCents, currency: 'USD' })} of credit to this month
        </label>
      )}
      {checkout.problem && (
        <Notice tone="problem" title="Failed to create checkout session">
          {checkout.problem}
        </Notice>
      )}
      <ul className={clsx('grid gap-4 pt-2', plans.length > 1 && 'md:grid-cols-2')}>
        {plans.map((plan) => (
          <PlanCard key={plan} plan={plan} currency={currency} actsFirst>
            <Button
              busy={checkout.loading === plan}
              disabled={!online || !provider || checkout.loading !== undefined}
              onClick={() => checkout.start(plan, terms)}
              className="mt-5"
            >
              {checkout.loading === plan ? (
                'Loading'
              ) : (
                <MoveLabel plan={plan} move={moveTo(plan, subscription)} />
              )}
            </Button>
          </PlanCard>
        ))}
      </ul>
    </div>
  );
}
