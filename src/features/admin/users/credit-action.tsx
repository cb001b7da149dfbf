import type { ReactElement } from 'react';
import { MAX_CREDIT_CENTS } from '../../../domain/api/admin-payments.ts';
import type { UserRow } from '../../../domain/api/admin-users.ts';
import { formatMoney } from '../../../domain/money.ts';
import { parseMoney } from '../../../domain/parse-money.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { MoneyField, moneyFault } from '../../../workbench/admin/money-field.tsx';
import { ReasonField, reasonFault } from '../reason-field.tsx';

const MOST = { amount: MAX_CREDIT_CENTS, currency: 'USD' } as const;

export function CreditAction({ user }: { user: UserRow }): ReactElement {
  return (
    <Action
      label="Grant credit"
      description={`${user.name} can spend it at checkout or on a renewal, and will read your reason.`}
      initial={{ amount: '', reason: '' }}
      check={({ amount, reason }) => ({ amount: moneyFault(amount, MOST), reason: reasonFault(reason) })}
      run={async ({ amount, reason }, key) => {
        const cents = parseMoney(amount, 'USD') ?? 0;
        await postAsStaff(`/users/${user.id}/credits`, { id: key, cents, note: reason });
        return `${user.name} has ${formatMoney({ amount: cents, currency: 'USD' })} more credit.`;
      }}
    >
      {(bind) => (
        <>
          <MoneyField currency="USD" {...bind('amount')} />
          <ReasonField {...bind('reason')} />
        </>
      )}
    </Action>
  );
}
