import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { isRightPin } from '../../../domain/boutique/hash-pin.ts';
import type { PinHash } from '../../../domain/boutique/pin.ts';
import { ApiError } from '../../../local/api/api-error.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { guessPin, pinWaitMs } from '../../../local/tablet/pin-guesses.ts';
import { shopProfile } from '../../../local/tablet/shop-profile.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { FormFields } from '../../../workbench/forms/request-form.tsx';
import { NewPinForm } from '../lock/new-pin-form.tsx';
import { PinField } from '../lock/pin-field.tsx';
import { describeWait } from '../lock/pin-pad.tsx';

export function ChangePinDialog({ shop, onClose }: { shop: ShopStore; onClose: () => void }): ReactElement {
  async function change(pin: PinHash, { present = '' }: FormFields): Promise<void> {
    const current = shopProfile.get()?.pin ?? null;
    const outcome = await guessPin(async () => current === null || isRightPin(present.trim(), current));
    if (outcome !== 'right') {
      throw new ApiError(
        'invalid-request',
        outcome === 'wrong' ? "That isn't the present PIN." : describeWait(pinWaitMs()),
        400,
      );
    }
    await shop.setPin(pin, current);
    toast.success('The PIN is changed');
    onClose();
  }
  return (
    <Dialog
      title="Change the PIN"
      description="The shop's other tablets take it up when they next sync."
      onClose={onClose}
    >
      <div className="mt-6">
        <NewPinForm onChosen={change}>
          <PinField label="Present PIN" name="present" data-autofocus />
        </NewPinForm>
      </div>
    </Dialog>
  );
}
