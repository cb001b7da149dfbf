import type { ReactElement, ReactNode } from 'react';
import { MAX_PROMO_CODE_LENGTH } from '../../../domain/api/orders.ts';
import type { Faults } from '../../../domain/forms/fields.ts';
import type { Currency } from '../../../domain/money.ts';
import { MAX_NOTE_LENGTH } from '../../../domain/orders/parts.ts';
import { InputField, MessageField } from '../../forms/field.tsx';
import type { Wishes } from './request-fields.ts';

interface WishFieldsProps {
  wishes: Wishes;
  faults: Faults<Wishes>;
  currency: Currency;
  onChange: (parts: Partial<Wishes>) => void;
  /** Beneath her date. */
  warning: ReactNode;
}

export function WishFields({ wishes, faults, currency, onChange, warning }: WishFieldsProps): ReactElement {
  const bind = (name: keyof Wishes): object => ({
    name,
    value: wishes[name],
    fault: faults[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });
  return (
    <div className="space-y-4">
      <p className="text-sm text-muted">Leave out whatever you don't know yet.</p>
      <InputField label="The day you will wear it" type="date" {...bind('eventDate')} />
      {warning}
      <div className="grid grid-cols-2 gap-4">
        <InputField label={`Budget (${currency})`} inputMode="decimal" maxLength={24} {...bind('budget')} />
        <InputField
          label="Promo code"
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={MAX_PROMO_CODE_LENGTH}
          {...bind('promoCode')}
        />
      </div>
      <MessageField label="Anything we should know" rows={3} maxLength={MAX_NOTE_LENGTH} {...bind('notes')} />
    </div>
  );
}
