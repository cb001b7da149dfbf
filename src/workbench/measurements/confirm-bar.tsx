import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';

interface ConfirmBarProps {
  label?: string;
  isChanged: boolean;
  isBusy?: boolean;
  canConfirm: boolean;
  onDiscard: () => void;
}

/** The list is long, so once she has typed anything this stays in view. */
export function ConfirmBar(props: ConfirmBarProps): ReactElement {
  const { label = 'Confirm measurements', isChanged, isBusy, canConfirm, onDiscard } = props;
  return (
    <div
      className={clsx(
        'flex items-center justify-end gap-x-5 border-t border-rule bg-paper pt-3 pb-[max(0.75rem,env(safe-area-inset-bottom))]',
        isChanged && 'sticky bottom-0 z-10 short:static',
      )}
    >
      {isChanged && (
        <>
          <p className="grow text-xs text-muted @max-xl:hidden">
            Kept on this device, and not yet confirmed.
          </p>
          <Button look="link" disabled={isBusy} onClick={onDiscard}>
            Discard
          </Button>
        </>
      )}
      <Button type="submit" busy={isBusy} disabled={!canConfirm} className="@max-xl:grow @max-xl:px-3">
        {label}
      </Button>
    </div>
  );
}
