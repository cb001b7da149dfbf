import type { ReactElement } from 'react';
import {
  CODE_EXPECTED,
  DATES_EXPECTED,
  MAX_PROMO_CENTS,
  normaliseCode,
  PROMO_CODE,
  type PromoRow,
  type PromoTerms,
} from '../../../domain/api/admin-promos.ts';
import { parseMoney } from '../../../domain/parse-money.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { MoneyField, moneyFault } from '../../../workbench/admin/money-field.tsx';
import { InputField, SelectField } from '../../../workbench/forms/field.tsx';
import { useSeen } from '../settings/use-seen.ts';
import { changeSite } from '../settings/use-settings.ts';

export const AUDIENCES: Record<PromoTerms['audience'], string> = {
  'first-order': 'First order only',
  anyone: 'Any order',
};

/** With no `promo`, it adds one. */
export function PromoAction({ promo }: { promo?: PromoRow }): ReactElement {
  const terms = promo?.terms ?? null;
  const { seen, attempt } = useSeen(terms);
  return (
    <Action
      label={promo ? 'Change terms' : 'Add code'}
      description="An account can use a code once. Days are in UTC, and either may be left empty. Orders already placed keep their discount."
      initial={{
        seen,
        code: promo?.id ?? '',
        amount: terms ? String(terms.usdCents / 100) : '',
        audience: terms?.audience ?? 'first-order',
        startsOn: terms?.startsOn ?? '',
        endsOn: terms?.endsOn ?? '',
      }}
      check={({ code, amount, startsOn, endsOn }) => ({
        code: promo || PROMO_CODE.test(normaliseCode(code)) ? undefined : CODE_EXPECTED,
        amount: moneyFault(amount, { amount: MAX_PROMO_CENTS, currency: 'USD' }),
        endsOn: endsOn && endsOn < startsOn ? DATES_EXPECTED : undefined,
      })}
      run={async (fields, key) => {
        const { code, amount, audience, startsOn, endsOn } = fields;
        const typed = {
          usdCents: parseMoney(amount, 'USD'),
          audience,
          startsOn: startsOn || null,
          endsOn: endsOn || null,
        };
        await attempt(fields, key, (was) =>
          changeSite('/promo-codes', { code, was, terms: { ...typed, status: was?.status ?? 'active' } }),
        );
        return `${normaliseCode(code)} is saved.`;
      }}
    >
      {(bind) => (
        <>
          {!promo && (
            <InputField
              label="Code"
              autoComplete="off"
              autoCapitalize="characters"
              data-autofocus
              {...bind('code')}
            />
          )}
          <MoneyField currency="USD" {...bind('amount')} />
          <SelectField label="Comes off" choices={AUDIENCES} {...bind('audience')} />
          <div className="grid grid-cols-2 gap-4">
            <InputField label="First day" type="date" max="9999-12-31" {...bind('startsOn')} />
            <InputField label="Last day" type="date" max="9999-12-31" {...bind('endsOn')} />
          </div>
        </>
      )}
    </Action>
  );
}

export function SwitchAction({ promo: { id: code, terms } }: { promo: PromoRow }): ReactElement {
  const isOn = terms.status === 'active';
  return (
    <Action
      label={isOn ? 'Turn off' : 'Turn on'}
      description={
        isOn
          ? `${code} will come off no more orders, and the announcement will stop naming it.`
          : `${code} can be used again, within its dates.`
      }
      // Kept from when the dialog opened, so that a colleague's switch cannot reverse this one.
      initial={{ status: isOn ? 'ended' : 'active' }}
      run={async ({ status }) => {
        await changeSite('/promo-codes', { code, was: terms, terms: { ...terms, status } });
        return `${code} is ${status === 'ended' ? 'off' : 'on'}.`;
      }}
    />
  );
}
