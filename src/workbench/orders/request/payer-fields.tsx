import type { ReactElement } from 'react';
import { type Client, MAX_CONTACT_LENGTH } from '../../../domain/boutique/client.ts';
import { type ForClient, forClientSchema } from '../../../domain/boutique/commands.ts';
import type { Faults } from '../../../domain/forms/fields.ts';
import { InputField, SelectField } from '../../forms/field.tsx';

export type Paying = Record<'payer' | 'payerContact', string>;

export function blankPaying(client: Client | null): Paying {
  return { payer: 'account', payerContact: client?.contact ?? '' };
}

export function forClient({ id, name, contact }: Client, { payer, payerContact }: Paying): ForClient {
  if (payer === 'client') return { clientId: id, name, payer, contact: payerContact.trim() };
  return { clientId: id, name, payer: 'account', contact };
}

export function payingFaults(client: Client | null, paying: Paying): Faults<Paying> {
  return client
    ? { payerContact: forClientSchema.safeParse(forClient(client, paying)).error?.issues[0]?.message }
    : {};
}

interface PayerFieldsProps {
  client: Client;
  paying: Paying;
  faults: Faults<Paying>;
  onChange(parts: Partial<Paying>): void;
}

/** For a boutique that asks on a client's behalf. */
export function PayerFields({ client, paying, faults, onChange }: PayerFieldsProps): ReactElement {
  return (
    <div className="grid gap-4">
      <SelectField
        label="Who pays"
        choices={{ account: 'The boutique', client: client.name }}
        value={paying.payer}
        onChange={({ target }) => onChange({ payer: target.value })}
      />
      {paying.payer === 'client' && (
        <InputField
          label="Her email or phone"
          autoComplete="off"
          maxLength={MAX_CONTACT_LENGTH}
          fault={faults.payerContact}
          value={paying.payerContact}
          onChange={({ target }) => onChange({ payerContact: target.value })}
        />
      )}
      <p className="text-xs leading-relaxed text-muted">
        The order and its receipts name whoever pays. Either way, the boutique follows it from its own
        account.
      </p>
    </div>
  );
}
