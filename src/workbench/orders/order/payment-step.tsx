import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { formatMoney } from '../../../domain/money.ts';
import { deliveryIfPaid, formatDay } from '../../../domain/orders/dates.ts';
import type { Instalment } from '../../../domain/orders/order.ts';
import { depositWarning, paymentToConfirm } from '../../../domain/orders/order-rules.ts';
import { totalsOf } from '../../../domain/orders/totals.ts';
import { payInstalment } from '../../../local/api/orders-api.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { leaveFor } from '../../allowance/use-billing-request.ts';
import { Facts, StepCard, Words } from '../parts.tsx';
import { RequestButton } from '../request-button.tsx';
import { useRequest } from '../use-request.ts';
import type { OrderProps } from './use-order-step.ts';

interface PaymentStepProps extends OrderProps {
  instalment: Instalment;
  /** How she came back from Stripe, which proves nothing: only its webhook does. */
  returned?: string;
}

export function PaymentStep({ order, onChanged, instalment, returned }: PaymentStepProps): ReactElement {
  const request = useRequest();
  const navigate = useNavigate();
  const forgetReturn = (): Promise<void> =>
    navigate({ to: '.', search: {}, replace: true, resetScroll: false });
  const [acceptsDelay, setAcceptsDelay] = useState(false);
  const sum = formatMoney({ amount: totalsOf(order)[instalment], currency: order.answer.currency });
  const warning = depositWarning(order, Date.now());
  const byHand = paymentToConfirm(order);
  const latest = order.payments.findLast((payment) => payment.instalment === instalment);

  if (byHand) {
    const lead = 'No card is charged here. Your order moves on when we confirm that the money has arrived.';
    return (
      <StepCard isHers title={`Send your ${instalment}`} lead={lead}>
        {warning && <Notice tone="note">{warning}</Notice>}
        <Words>{byHand.note}</Words>
        <Facts facts={{ Amount: `${sum} (${order.answer.currency})`, Reference: byHand.number }} />
      </StepCard>
    );
  }
  if (returned === 'done' && latest?.status === 'pending') {
    const lead =
      'This usually takes a few seconds, and this page will follow. There is no need to pay again.';
    return (
      <StepCard title="Waiting for Stripe to confirm" lead={lead}>
        <Button look="link" onClick={forgetReturn}>
          I did not finish paying
        </Button>
      </StepCard>
    );
  }

  const pay = (): Promise<void> =>
    request.run(async (accountId) => {
      // Otherwise Back from Stripe would read as the end of an earlier payment.
      if (returned) await forgetReturn();
      const reply = await payInstalment(accountId, order.id, { instalment, acceptsDelay });
      if (reply.url) leaveFor(reply.url);
      else onChanged(reply.order);
    });
  const lead =
    instalment === 'deposit'
      ? `Work begins with it, for delivery by ${formatDay(deliveryIfPaid(order.answer, Date.now()))}. Until cutting begins, you can cancel and have it all back.`
      : 'Your gown has passed its quality check, and ships once this is paid.';
  return (
    <StepCard isHers title={`Pay your ${instalment}`} lead={lead}>
      {returned === 'cancelled' && latest && <Notice tone="note">Nothing was charged.</Notice>}
      {(latest?.status === 'failed' || latest?.status === 'declined') && (
        <Notice tone="problem" title="Your last payment did not reach us">
          {latest.note}
        </Notice>
      )}
      {warning && (
        <Notice tone="note" title="This gown may not arrive in time">
          {warning} To ask about rush, send us a message before you pay.
          <label className="mt-2 flex min-h-11 cursor-pointer items-center gap-3">
            <input
              type="checkbox"
              checked={acceptsDelay}
              onChange={({ target }) => setAcceptsDelay(target.checked)}
              className="size-5 shrink-0 accent-ink"
            />
            I understand, and want to go ahead
          </label>
        </Notice>
      )}
      <RequestButton request={request} disabled={Boolean(warning) && !acceptsDelay} onClick={pay}>
        Pay {sum}
      </RequestButton>
    </StepCard>
  );
}
