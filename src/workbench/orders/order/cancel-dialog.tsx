import { type ReactElement, useState } from 'react';
import { formatMoney } from '../../../domain/money.ts';
import { paymentToConfirm } from '../../../domain/orders/order-rules.ts';
import { MAX_NOTE_LENGTH } from '../../../domain/orders/parts.ts';
import { totalsOf } from '../../../domain/orders/totals.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MessageField } from '../../forms/field.tsx';
import { RequestButton } from '../request-button.tsx';
import { type OrderDialogProps, useOrderStep } from './use-order-step.ts';

function whatComesBack({ order }: OrderDialogProps): string {
  const { paid, refunded } = totalsOf(order);
  const sum = formatMoney({ amount: paid - refunded, currency: order.answer.currency });
  if (paid > refunded) return `Nothing has been cut, so all ${sum} that you paid comes back to you.`;
  if (paymentToConfirm(order)) return 'No payment has reached us. If you have sent one, tell us below.';
  return 'You have paid nothing, and will owe nothing.';
}

export function CancelDialog(props: OrderDialogProps): ReactElement {
  const request = useOrderStep(props);
  const [note, setNote] = useState('');
  return (
    <Dialog
      title="Cancel this order?"
      description={`${whatComesBack(props)} This can't be undone.`}
      onClose={props.onClose}
    >
      <div className="mt-6 grid gap-2.5">
        <MessageField
          label="Would you tell us why? (optional)"
          rows={3}
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        <RequestButton request={request} onClick={() => request.take({ type: 'cancel', note })}>
          Cancel order
        </RequestButton>
        <Button look="outline" onClick={props.onClose}>
          Keep my order
        </Button>
      </div>
    </Dialog>
  );
}
