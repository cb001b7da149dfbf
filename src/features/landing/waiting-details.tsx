import type { ReactElement } from 'react';
import { waitingForms } from '../../local/device/form-queue.ts';
import { useStoredForms } from '../../local/forms/use-stored-forms.ts';

export function WaitingDetails(): ReactElement {
  const areWaiting = useStoredForms(waitingForms)?.value.some(({ type }) => type === 'details');
  return (
    <p role="status" className="mt-3 text-sm leading-relaxed text-muted">
      {areWaiting && 'Your details are saved on this device, to be sent when you are connected.'}
    </p>
  );
}
