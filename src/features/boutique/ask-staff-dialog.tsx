import { type ReactElement, useSyncExternalStore } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { shortfall } from '../../workbench/allowance/allow.ts';

/** In place of the upgrade dialog, from which a client could spend the shop's money. */
export function AskStaffDialog(): ReactElement | null {
  if (!useSyncExternalStore(shortfall.subscribe, shortfall.get)) return null;
  const close = (): void => shortfall.set(null);
  return (
    <Dialog
      title="The shop's allowance doesn't cover that"
      description="The house can raise it for the shop. Meanwhile, any gown that is here can still be changed with the controls."
      onClose={close}
      actions={<Button onClick={close}>Carry on</Button>}
    />
  );
}
