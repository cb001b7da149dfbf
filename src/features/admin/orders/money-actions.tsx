import type { ReactElement } from 'react';
import type { StaffOrder } from '../../../domain/api/admin-orders.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { Instalment } from '../../../domain/orders/order.ts';
import { paymentToConfirm } from '../../../domain/orders/order-rules.ts';
import { leftToRefund, totalsOf } from '../../../domain/orders/totals.ts';
import { parseMoney } from '../../../domain/parse-money.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { MoneyField, moneyFault } from '../../../workbench/admin/money-field.tsx';
import { InputField } from '../../../workbench/forms/field.tsx';
import { ReasonField, reasonFault } from '../reason-field.tsx';
import { NoteField, noteFault, sendStep } from './note-action.tsx';
import { sumFault, typedSum } from './typed-sum.ts';

interface RowProps {
  row: StaffOrder;
}

export function RecordAction({
  row: { id, order },
  instalment,
}: RowProps & { instalment: Instalment }): ReactElement {
  const sum = formatMoney({ amount: totalsOf(order)[instalment], currency: order.answer.currency });
  const asked = paymentToConfirm(order);
  return (
    <Action
      label={`Record ${instalment}`}
      look={asked ? 'solid' : 'outline'}
      description={`Do this only once ${sum} has arrived${asked ? ` with the reference ${asked.number}` : ''}. The order moves on, and she gets a receipt.`}
      initial={{}}
      run={async (_, key) => {
        await postAsStaff(`/orders/${id}/payments`, { id: key, instalment });
        return `The ${instalment} of ${sum} is recorded.`;
      }}
    />
  );
}

export function RefundAction({ row: { id, name, order } }: RowProps): ReactElement {
  const { currency } = order.answer;
  const left = { amount: leftToRefund(order), currency };
  const { owedBack } = totalsOf(order);
  const isByHand = order.payments.some(({ status, provider }) => status === 'paid' && provider === 'manual');
  const how = isByHand
    ? 'What she paid by hand is only recorded as refunded: send her that money yourself.'
    : 'Stripe sends it back the way she paid.';
  return (
    <Action
      label="Refund"
      look={owedBack > 0 ? 'solid' : 'outline'}
      description={`Up to ${formatMoney(left)} can be refunded, from her latest payment first. ${how}`}
      initial={{ amount: owedBack > 0 ? typedSum(owedBack, currency) : '', reason: '' }}
      check={({ amount, reason }) => ({ amount: moneyFault(amount, left), reason: reasonFault(reason) })}
      run={async ({ amount: typed, reason }, key) => {
        const amount = parseMoney(typed, currency) ?? 0;
        await postAsStaff(`/orders/${id}/refunds`, { id: key, amount, reason });
        return `${formatMoney({ amount, currency })} is refunded to ${name}.`;
      }}
    >
      {(bind) => (
        <>
          <MoneyField currency={currency} {...bind('amount')} />
          <ReasonField {...bind('reason')} />
        </>
      )}
    </Action>
  );
}

export function CancelAction({ row: { id, name, order } }: RowProps): ReactElement {
  const { currency } = order.answer;
  const { paid, refunded } = totalsOf(order);
  const held = paid - refunded;
  const money =
    held > 0
      ? `She has paid ${formatMoney({ amount: held, currency })}. What you do not keep is owed to her, for you to refund next.`
      : 'There is nothing to refund.';
  return (
    <Action
      label="Cancel order"
      description={`This can't be undone, and ${name} is told. ${money}`}
      initial={{ keep: '0', note: '' }}
      check={({ keep, note }) => ({ keep: sumFault(keep, currency, held), note: noteFault(note) })}
      run={async ({ keep, note }, key) => {
        await sendStep(`/orders/${id}`, key, { type: 'cancel', keep: parseMoney(keep, currency) ?? 0, note });
        return `Order ${order.number} is cancelled.`;
      }}
    >
      {(bind) => (
        <>
          {held > 0 && (
            <InputField label={`Keep for work done (${currency})`} inputMode="decimal" {...bind('keep')} />
          )}
          <NoteField {...bind('note')} />
        </>
      )}
    </Action>
  );
}
