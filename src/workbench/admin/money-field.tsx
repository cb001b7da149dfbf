import type { ReactElement } from 'react';
import { CURRENCIES, type Currency, formatMoney, type Money } from '../../domain/money.ts';
import { parseMoney } from '../../domain/parse-money.ts';
import { InputField } from '../forms/field.tsx';
import type { Bound } from './action.tsx';

/** What is wrong with a typed sum, which must be more than nothing and no more than `most`. */
export function moneyFault(typed: string, most: Money): string | undefined {
  const amount = parseMoney(typed, most.currency);
  if (amount === null) {
    const example = CURRENCIES[most.currency].decimals > 0 ? '1200 or 19.50' : '1200';
    return `Please type an amount in ${most.currency}, such as ${example}`;
  }
  if (amount === 0) return 'The amount must be more than zero';
  return amount > most.amount ? `The amount can be at most ${formatMoney(most)}` : undefined;
}

/** Says how it has read the sum, so that a slip is seen before it is sent. */
export function MoneyField({ currency, ...bound }: Bound & { currency: Currency }): ReactElement {
  const amount = parseMoney(bound.value, currency);
  return (
    <div>
      <InputField
        label={`Amount (${currency})`}
        inputMode="decimal"
        autoComplete="off"
        maxLength={24}
        data-autofocus
        {...bound}
      />
      <p aria-live="polite" className="mt-1.5 min-h-4 text-xs text-muted">
        {amount && !bound.fault ? `Read as ${formatMoney({ amount, currency })}` : ''}
      </p>
    </div>
  );
}
