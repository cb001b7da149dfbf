import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { finishErrorMessage, isWorthRetrying } from '../../domain/photoreal/errors.ts';
import type { View } from '../../domain/picture.ts';
import { type FinishStanding, isUnderWay } from '../../local/store/finish-standing.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { attempt } from '../attempt.ts';
import type { FittingControls } from '../fitting/use-fitting.ts';
import { type Consent, useConsent } from './consent.ts';
import { FinishProgress } from './finish-progress.tsx';
import { KindSwitch } from './kind-switch.tsx';
import { PromptDialog } from './prompt-dialog.tsx';
import { useFinishing } from './use-finishing.ts';

interface FinishBarProps {
  store: LocalStore;
  design: Design;
  fitting: FittingControls;
  /** The side that she is looking at. */
  view: View;
  /** For the edit panel: no invitation, and no explanation. */
  compact?: boolean;
  className?: string;
}

/** How the current version's photoreal finish stands, and what she can do about it. Nothing, with no provider. */
export function FinishBar({ className, ...props }: FinishBarProps): ReactElement | null {
  const consent = useConsent(props.store);
  const { finish, isChanging } = props.fitting;
  if (consent === undefined || consent === 'not-offered') return null;
  return (
    <section aria-label="Photoreal finish" className={clsx('text-sm', className)}>
      {/* It keeps its height meanwhile, so that the controls don't move under her finger. */}
      <fieldset
        disabled={isChanging}
        className={clsx('flex min-h-13.5 min-w-0 flex-wrap items-center gap-x-5', isChanging && 'invisible')}
      >
        {finish !== undefined && <Standing {...props} consent={consent} finish={finish} />}
      </fieldset>
    </section>
  );
}

interface StandingProps extends FinishBarProps {
  consent: Consent;
  finish: FinishStanding | null;
}

function Standing({ store, design, view, compact, consent, finish }: StandingProps): ReactElement {
  const finishing = useFinishing(store, design, finish, view);
  const [isReading, setReading] = useState(false);
  const ask = (label: string, className?: string): ReactElement => (
    <Button look="link" aria-disabled={finishing.isAsking} onClick={finishing.ask} className={className}>
      {label}
    </Button>
  );

  function state(): ReactNode {
    if (finish && isUnderWay(finish)) return <FinishProgress finish={finish} onCancel={finishing.cancel} />;
    if (finish?.phase === 'failed') {
      return (
        <>
          <p role="alert" className="my-1.5 grow basis-64 border-l-2 border-alert bg-blush px-3 py-2">
            {finishErrorMessage(finish.error ?? '')}
            <span className="block text-xs text-muted">
              Your exact pictures are kept. Another try {finishing.cost.toLowerCase()}
            </span>
          </p>
          {ask(isWorthRetrying(finish.error ?? '') ? 'Try Again' : 'Finish this version')}
        </>
      );
    }
    if (finish?.phase === 'complete') {
      return (
        <p role="status" className={clsx('grow basis-72 text-muted', compact ? 'sr-only' : 'py-2')}>
          The photoreal pictures are an interpretation. The exact gown is what we make.
        </p>
      );
    }
    if (!finish && consent === 'unasked' && !compact) {
      return (
        <>
          <p className="grow basis-72 py-2">
            <span className="headline mr-2 text-xl">See it as a photograph.</span>
            <span className="text-muted max-md:block">{finishing.cost}</span>
          </p>
          {ask('Make it photoreal', 'font-medium')}
          <Button look="link" onClick={() => attempt(store.finishes.withdraw())}>
            Not now
          </Button>
        </>
      );
    }
    return (
      <p className="flex grow flex-wrap items-center gap-x-3">
        {ask('Finish this version')}
        <span className="text-xs text-muted">
          {!compact && 'Makes photoreal pictures of it. '}
          {finishing.cost}
        </span>
      </p>
    );
  }

  return (
    <>
      <KindSwitch finish={finish} className={clsx('my-1', !compact && 'max-md:w-full md:w-52')} />
      {state()}
      {(finish?.front || finish?.back) && !isUnderWay(finish) && (
        <Button
          look="link"
          aria-haspopup="dialog"
          onClick={() => setReading(true)}
          className={clsx(compact && 'ml-auto')}
        >
          How it was made
        </Button>
      )}
      {finish && isReading && (
        <PromptDialog finish={finish} finishing={finishing} onClose={() => setReading(false)} />
      )}
    </>
  );
}
