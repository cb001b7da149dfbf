import { CURRENCIES, type Currency } from '../../../domain/money.ts';
import { MAX_SUM } from '../../../domain/orders/parts.ts';
import { parseMoney } from '../../../domain/parse-money.ts';
import { moneyFault } from '../../../workbench/admin/money-field.tsx';

/** A sum as a field shows it. */
export function typedSum(amount: number, currency: Currency): string {
  const { decimals } = CURRENCIES[currency];
  return (amount / 10 ** decimals).toFixed(decimals);
}

/** As `moneyFault`, but nothing is a sum too. */
export function sumFault(typed: string, currency: Currency, most = MAX_SUM): string | undefined {
  if (!typed.trim()) return 'Please type an amount, or 0';
  return parseMoney(typed, currency) === 0 ? undefined : moneyFault(typed, { amount: most, currency });
}
