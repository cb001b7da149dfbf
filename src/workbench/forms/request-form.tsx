import { clsx } from 'clsx';
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { ApiError } from '../../local/api/api-error.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toFailure } from '../failure.ts';

export type FormFields = Record<string, string>;

export function reasonFor(error: unknown): string {
  return error instanceof ApiError ? error.message : toFailure(error, 'Please try again.').message;
}

interface RequestFormProps {
  /** The button's words. */
  action: string;
  /** The title above the reason for a failure. */
  failed: string;
  onSubmit: (fields: FormFields) => Promise<unknown>;
  /** Something that it would send is not ready yet. */
  isWaiting?: boolean;
  className?: string;
  children?: ReactNode;
}

/** Sends its named fields to the server now. If that fails it says why, and keeps what she typed. */
export function RequestForm({
  action,
  failed,
  onSubmit,
  isWaiting,
  className,
  children,
}: RequestFormProps): ReactElement {
  const [busy, setBusy] = useState(false);
  const [reason, setReason] = useState<string>();

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value)]);
    setBusy(true);
    setReason(undefined);
    try {
      await onSubmit(Object.fromEntries(entries));
    } catch (error) {
      setReason(reasonFor(error));
    }
    setBusy(false);
  }

  return (
    <form noValidate onSubmit={submit} className={clsx('space-y-4', className)}>
      {children}
      {reason && (
        <Notice tone="problem" title={failed}>
          {reason}
        </Notice>
      )}
      <Button type="submit" busy={busy} disabled={isWaiting} className="mt-2 w-full">
        {action}
      </Button>
    </form>
  );
}
