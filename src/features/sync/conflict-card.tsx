import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { currentVersion } from '../../domain/documents/design.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import type { Conflict } from '../../local/store/conflicts.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { attempt } from '../../workbench/attempt.ts';
import { ConflictValue, fieldName } from './conflict-value.tsx';

const CARD = 'border-l-2 border-accent bg-linen px-4 pt-3 pb-1';

function subjectOf({ kind, document }: Conflict): string {
  return kind === 'design' ? gownTitle(currentVersion(document).gown) : 'Your draft';
}

export function ConflictCard({
  conflict,
  onLeave,
}: {
  conflict: Conflict;
  onLeave: () => void;
}): ReactElement {
  if (conflict.type === 'rescued') return <RescuedCard conflict={conflict} onLeave={onLeave} />;
  return (
    <li className={CARD}>
      <p className="font-medium">{subjectOf(conflict)}</p>
      <p>Two devices changed {fieldName(conflict.field)}.</p>
      <dl className="mt-2 space-y-2">
        {(['kept', 'lost'] as const).map((side) => (
          <div key={side} className="bg-card px-3 py-2">
            <dt className="eyebrow text-muted">{side === 'kept' ? 'Now' : 'The other'}</dt>
            <dd className="mt-0.5 whitespace-pre-wrap wrap-anywhere">
              <ConflictValue conflict={conflict} value={conflict[side]} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-x-6">
        <Button look="link" onClick={() => attempt(conflict.dismiss())}>
          Keep it as it is
        </Button>
        <Button look="link" onClick={() => attempt(conflict.restore())}>
          Restore the other
        </Button>
      </div>
    </li>
  );
}

function RescuedCard({ conflict, onLeave }: { conflict: Conflict; onLeave: () => void }): ReactElement {
  const isDesign = conflict.kind === 'design';
  return (
    <li className={CARD}>
      <p className="font-medium">{subjectOf(conflict)}</p>
      <p>
        This was deleted on one device and changed on another, so we kept your changes as a copy.
        {!isDesign && ' If it is not the draft you have open, it is under Earlier drafts.'}
      </p>
      <div className="flex flex-wrap gap-x-6">
        <Link
          to={isDesign ? '/design-results' : '/design'}
          search={isDesign ? { design: conflict.document.id } : {}}
          onClick={onLeave}
          className={buttonClass('link')}
        >
          See the copy
        </Link>
        <Button look="link" onClick={() => attempt(conflict.dismiss())}>
          Got it
        </Button>
      </div>
    </li>
  );
}
