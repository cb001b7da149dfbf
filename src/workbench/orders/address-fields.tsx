import { type ReactElement, useState } from 'react';
import type { Faults } from '../../domain/forms/fields.ts';
import { type Address, addressSchema, MAX_ADDRESS_LINE_LENGTH } from '../../domain/orders/parts.ts';
import { countryOfTimeZone } from '../../local/currency/time-zone-country.ts';
import { InputField, SelectField } from '../forms/field.tsx';
import { listCountries } from './countries.ts';

const LINES: { name: keyof Address; label: string; autoComplete: string; isWide?: boolean }[] = [
  { name: 'name', label: 'Full name', autoComplete: 'name', isWide: true },
  { name: 'line1', label: 'Street address', autoComplete: 'address-line1', isWide: true },
  { name: 'line2', label: 'Flat or unit (optional)', autoComplete: 'address-line2' },
  { name: 'city', label: 'Town or city', autoComplete: 'address-level2' },
  { name: 'region', label: 'State or region (if any)', autoComplete: 'address-level1' },
  { name: 'postcode', label: 'Postcode (if any)', autoComplete: 'postal-code' },
];

export function blankAddress(name = ''): Address {
  const country = countryOfTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? '';
  return { name, line1: '', line2: '', city: '', region: '', postcode: '', country, phone: '' };
}

export function addressFaults(address: Address): Faults<Address> {
  const issues = addressSchema.safeParse(address).error?.issues ?? [];
  const faults = Object.fromEntries(issues.map(({ path, message }) => [String(path[0]), message]));
  return { ...faults, country: faults.country && 'Please choose the country.' };
}

interface AddressFieldsProps {
  address: Address;
  faults: Faults<Address>;
  onChange: (parts: Partial<Address>) => void;
}

export function AddressFields({ address, faults, onChange }: AddressFieldsProps): ReactElement {
  const [countries] = useState(() => ({ '': 'Choose…', ...listCountries() }));
  const bind = (name: keyof Address): object => ({
    value: address[name],
    fault: faults[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });
  return (
    <div className="@container">
      <div className="grid gap-4 @md:grid-cols-2">
        {LINES.map(({ name, label, autoComplete, isWide }) => (
          <div key={name} className={isWide ? 'col-span-full' : undefined}>
            <InputField
              label={label}
              autoComplete={`shipping ${autoComplete}`}
              maxLength={MAX_ADDRESS_LINE_LENGTH}
              {...bind(name)}
            />
          </div>
        ))}
        <SelectField
          label="Country"
          autoComplete="shipping country"
          choices={countries}
          {...bind('country')}
        />
        <InputField
          label="Phone (optional)"
          type="tel"
          autoComplete="shipping tel"
          maxLength={MAX_ADDRESS_LINE_LENGTH}
          {...bind('phone')}
        />
      </div>
    </div>
  );
}
