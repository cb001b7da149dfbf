import type { ReactElement, ReactNode } from 'react';
import { hashPin } from '../../../domain/boutique/hash-pin.ts';
import { type PinHash, pinSchema } from '../../../domain/boutique/pin.ts';
import { ApiError } from '../../../local/api/api-error.ts';
import { validate } from '../../../local/api/validate.ts';
import { type FormFields, RequestForm } from '../../../workbench/forms/request-form.tsx';
import { PinField } from './pin-field.tsx';

interface NewPinFormProps {
  onChosen: (pin: PinHash, fields: FormFields) => Promise<void>;
  /** The field that proves the right to choose one. */
  children?: ReactNode;
}

export function NewPinForm({ onChosen, children }: NewPinFormProps): ReactElement {
  async function submit(fields: FormFields): Promise<void> {
    const pin = validate(pinSchema, fields.pin?.trim());
    if (pin !== fields.again?.trim())
      throw new ApiError('invalid-request', "The two PINs aren't the same.", 400);
    await onChosen(await hashPin(pin), fields);
  }
  return (
    <RequestForm action="Save PIN" failed="The PIN wasn't saved" onSubmit={submit}>
      {children}
      <PinField label="New PIN" name="pin" hint="4 to 8 digits, for all of the shop's tablets" />
      <PinField label="The same again" name="again" />
    </RequestForm>
  );
}
