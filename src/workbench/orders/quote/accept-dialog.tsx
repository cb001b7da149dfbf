import { Link } from '@tanstack/react-router';
import { type FormEvent, type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { MAX_PROMO_CODE_LENGTH, type Priced } from '../../../domain/api/orders.ts';
import { formatMoney } from '../../../domain/money.ts';
import { formatDay } from '../../../domain/orders/dates.ts';
import { addressSchema } from '../../../domain/orders/parts.ts';
import type { Answer } from '../../../domain/orders/quote.ts';
import { acceptQuote, priceQuote } from '../../../local/api/orders-api.ts';
import { useStore } from '../../../local/hooks/use-store.ts';
import type { HerQuote } from '../../../local/store/quotes.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { InputField } from '../../forms/field.tsx';
import { useFaults } from '../../forms/use-faults.ts';
import { useKeptFields } from '../../forms/use-kept-fields.ts';
import { AddressFields, addressFaults, blankAddress } from '../address-fields.tsx';
import { RequestButton } from '../request-button.tsx';
import { useRequest } from '../use-request.ts';
import { AnswerSums } from './answer-sums.tsx';

interface AcceptDialogProps {
  quote: HerQuote;
  answer: Answer;
  onOrdered: (orderId: string) => void;
  onClose: () => void;
}

/** She accepts only a total that the server has worked out, with the code that is in the field. */
export function AcceptDialog({ quote, answer, onOrdered, onClose }: AcceptDialogProps): ReactElement {
  const store = useStore();
  const request = useRequest();
  const [code, setCode] = useState(quote.promoCode ?? '');
  const [priced, setPriced] = useState<Priced & { code: string }>();
  const { fields, change } = useKeptFields(`${quote.id}:address`, blankAddress());
  const { faults, passes } = useFaults(fields);
  const current = priced?.code === code ? priced : undefined;

  const price = (): Promise<void> =>
    request.run(async (accountId) =>
      setPriced({
        ...(await priceQuote(accountId, quote.id, { answer: answer.number, promoCode: code })),
        code,
      }),
    );
  const priceAtFirst = useEffectEvent(price);
  useEffect(() => void priceAtFirst(), []);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (!current) return price();
    if (!quote.address && !passes(event.currentTarget, addressFaults(fields))) return;
    await request.run(async (accountId) => {
      const { orderId } = await acceptQuote(accountId, quote.id, {
        answer: answer.number,
        promoCode: current.promoFault ? '' : code,
        total: current.total,
        address: quote.address ? undefined : addressSchema.parse(fields),
      }).catch((error: unknown) => {
        // An offer may have ended, so she sees the price afresh before she tries again.
        setPriced(undefined);
        throw error;
      });
      await store?.orders.arrival(orderId);
      onOrdered(orderId);
    });
  }

  const total = current && formatMoney({ amount: current.total, currency: answer.currency });
  return (
    <Dialog
      title="Accept this quote"
      description={`For delivery by ${formatDay(answer.deliveryDate)}. You pay nothing yet, and can cancel for a full refund until cutting begins.`}
      onClose={onClose}
    >
      <form noValidate onSubmit={submit} className="mt-6 space-y-5">
        <AnswerSums answer={answer} discounts={priced?.discounts} />
        <InputField
          label="Promo code"
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={MAX_PROMO_CODE_LENGTH}
          value={code}
          fault={current?.promoFault ?? undefined}
          onChange={({ target }) => setCode(target.value)}
        />
        {priced?.hint && <Notice tone="note">{priced.hint}</Notice>}
        {!quote.address && <AddressFields address={fields} faults={faults} onChange={change} />}
        <RequestButton type="submit" request={request}>
          {total ? `Place order for ${total}` : 'Update the price'}
        </RequestButton>
        <p className="text-xs text-muted">
          Your order is placed on{' '}
          <Link
            to="/terms-of-service"
            hash="orders-shipping-returns"
            className="underline underline-offset-2"
          >
            our terms
          </Link>
          .
        </p>
      </form>
    </Dialog>
  );
}
