import type { ReactElement } from 'react';
import { neededFor } from '../../../domain/measurements/needed.ts';
import type { MeasurementSheet } from '../../../domain/measurements/sheet.ts';
import type { Tape } from '../../../domain/orders/order.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { MeasurementsForm } from '../../measurements/measurements-form.tsx';
import { type OrderDialogProps, useOrderStep } from './use-order-step.ts';

const MAX_TAKEN_BY_LENGTH = 120;

export function MeasurementsDialog(props: OrderDialogProps): ReactElement {
  const { take, problem } = useOrderStep(props);
  const names = neededFor(props.order.design.gown);

  /** Only what this gown needs leaves her account. */
  function tapeOf({ values, provenance, notes }: MeasurementSheet): Tape {
    const measurers = new Set(names.map((name) => provenance[name]?.measuredBy).filter(Boolean));
    return {
      valuesCm: Object.fromEntries(
        names.flatMap((name) => (values[name] === undefined ? [] : [[name, values[name]]])),
      ),
      takenBy: [...measurers].join(', ').slice(0, MAX_TAKEN_BY_LENGTH),
      notes,
    };
  }

  return (
    <Dialog
      place="wide"
      title="Your measurements"
      description="Your gown is cut to these, so take each with a tape, with someone to help. What you type is kept if you stop halfway."
      onClose={props.onClose}
    >
      <div className="mt-6">
        <MeasurementsForm
          names={names}
          isEveryNameRequired
          confirmLabel="Confirm for this gown"
          onConfirmed={(sheet) => take({ type: 'confirm-measurements', tape: tapeOf(sheet) })}
        />
      </div>
      {problem && (
        <Notice tone="problem" title="Saved on this device, but not yet confirmed for this gown">
          {problem}
        </Notice>
      )}
    </Dialog>
  );
}
