import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { FittingControls } from './use-fitting.ts';

export function Adjustments({ adjustments }: { adjustments: readonly string[] }): ReactElement | null {
  if (adjustments.length === 0) return null;
  return (
    <Notice tone="note" title="Good to know" className="max-md:px-4 max-md:py-2">
      {adjustments.map((adjustment) => (
        <p key={adjustment}>{adjustment}</p>
      ))}
    </Notice>
  );
}

export function SaveFailure({ fitting }: { fitting: FittingControls }): ReactElement | null {
  if (!fitting.failure) return null;
  const retry = (
    <Button look="outline" onClick={() => fitting.alter(fitting.shown)}>
      Try Again
    </Button>
  );
  return (
    <Notice tone="problem" title="This change isn't saved" actions={retry}>
      {fitting.failure.message}
    </Notice>
  );
}
