import { type ReactElement, useEffect, useState } from 'react';
import type { Detail } from '../../domain/gown/details.ts';
import type { View } from '../../domain/picture.ts';
import { GownControls } from '../../workbench/controls/gown-controls.tsx';
import { bestView } from '../../workbench/controls/sections.ts';
import { alterByControl, type ControlChange } from '../../workbench/fitting/alterations.ts';
import { Adjustments } from '../../workbench/fitting/fitting-notices.tsx';
import type { FittingControls } from '../../workbench/fitting/use-fitting.ts';

interface ControlsPanelProps {
  fitting: FittingControls;
  openAt: Detail;
  facing: View;
  onFace: (view: View) => void;
}

export function ControlsPanel({ fitting, openAt, facing, onFace }: ControlsPanelProps): ReactElement {
  const [hasAltered, setHasAltered] = useState(false);
  const { shown } = fitting;

  // A note takes its room from the controls, and must not hide the one she has just used.
  useEffect(() => {
    if (shown.adjustments.length > 0)
      document.activeElement?.closest('label')?.scrollIntoView({ block: 'nearest' });
  }, [shown.adjustments]);

  function change(set: ControlChange): void {
    const [first] = Object.keys({ ...set.choices, ...set.finish }) as Detail[];
    // Some details show from either side, and she needn't be turned round for those.
    const view = first ? bestView(first, facing) : facing;
    onFace(view);
    setHasAltered(true);
    fitting.alter(alterByControl(shown, set), view);
  }

  return (
    <>
      <GownControls gown={shown.gown} openAt={openAt} onChange={change} />
      {hasAltered && (
        <div
          className="max-h-[35%] shrink-0 overflow-y-auto"
          tabIndex={shown.adjustments.length > 1 ? 0 : undefined}
        >
          <Adjustments adjustments={shown.adjustments} />
        </div>
      )}
    </>
  );
}
