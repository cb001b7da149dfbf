import { type FormEvent, type ReactElement, useState } from 'react';
import type { Client } from '../../../domain/boutique/client.ts';
import { currentVersion, type Design } from '../../../domain/documents/design.ts';
import { addressSchema } from '../../../domain/orders/parts.ts';
import { premiumObjection } from '../../../domain/pricing/premium.ts';
import { describeGown } from '../../../language/describe-gown.ts';
import { useAllowance } from '../../../local/hooks/use-allowance.ts';
import { usePriceBook } from '../../../local/hooks/use-price-book.ts';
import type { LocalStore } from '../../../local/store/local-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useCurrency } from '../../currency/use-currency.ts';
import { DateWarning } from '../../estimate/date-warning.tsx';
import { EstimateSummary } from '../../estimate/estimate-summary.tsx';
import { useSize } from '../../estimate/use-size.ts';
import { useFaults } from '../../forms/use-faults.ts';
import { useKeptFields } from '../../forms/use-kept-fields.ts';
import { AddressFields, addressFaults, blankAddress } from '../address-fields.tsx';
import { GownPicture } from '../frozen-gown.tsx';
import { GownLayout, Section } from '../parts.tsx';
import { blankPaying, forClient, PayerFields, type Paying, payingFaults } from './payer-fields.tsx';
import { PremiumNotice } from './premium-notice.tsx';
import { NO_WISHES, parseBudget, type RequestFields, wishFaults } from './request-fields.ts';
import { useSendRequest } from './use-send-request.ts';
import { VersionChoice } from './version-choice.tsx';
import { WishFields } from './wish-fields.tsx';

interface QuoteRequestFormProps {
  store: LocalStore;
  design: Design;
  /** Whom the gown is for, until she types otherwise. */
  recipient?: string;
  /** The client for whom a boutique asks. */
  client?: Client | null;
  onQueued: (quoteId: string) => void;
}

export function QuoteRequestForm({
  store,
  design,
  recipient,
  client = null,
  onQueued,
}: QuoteRequestFormProps): ReactElement {
  const [versionId, setVersionId] = useState<string>();
  const version = design.versions.find(({ id }) => id === versionId) ?? currentVersion(design);
  const { gown } = version;
  const { size, basis } = useSize(store, design);
  const { currency } = useCurrency();
  const { plan } = useAllowance();
  const book = usePriceBook();
  const objection = book && premiumObjection(gown, book, plan);
  const blank = { ...NO_WISHES, ...blankAddress(recipient), ...blankPaying(client) };
  const { fields, change } = useKeptFields<RequestFields & Paying>(
    `quote-request:${store.clientId ?? ''}`,
    blank,
  );
  const { faults, passes } = useFaults(fields);
  const { send, progress, problem } = useSendRequest(store, design);
  const rush = fields.rush !== '' && fields.eventDate !== '';

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const found = {
      ...wishFaults(fields, currency, Date.now()),
      ...addressFaults(fields),
      ...payingFaults(client, fields),
    };
    // A half-typed date has no value, and would be taken for none.
    if (event.currentTarget.eventDate.validity.badInput) found.eventDate = 'Please finish this date.';
    if (!passes(event.currentTarget, found) || objection) return;
    const quoteId = await send(version, {
      currency,
      eventDate: fields.eventDate || null,
      budget: parseBudget(fields.budget, currency),
      wantsRush: rush,
      size: { height: size.height, bust: size.bust, waist: size.waist, hip: size.hip, basis },
      notes: fields.notes,
      promoCode: fields.promoCode,
      address: addressSchema.parse(fields),
      ...(client && { forClient: forClient(client, fields) }),
    });
    if (!quoteId) return;
    // Her date, budget and address will do for her next request.
    change({ notes: '', rush: '' });
    onQueued(quoteId);
  }

  const lead = (
    <>
      <VersionChoice design={design} chosen={version} onChoose={setVersionId} />
      <p className="leading-relaxed">{describeGown(gown)}</p>
    </>
  );
  const onRush = (isOn: boolean): void => change({ rush: isOn ? 'yes' : '' });
  const warning = (
    <DateWarning gown={gown} size={size} wearOn={fields.eventDate} rush={rush} onRush={onRush} />
  );
  return (
    <form noValidate onSubmit={submit}>
      <fieldset disabled={Boolean(progress)} className="min-w-0">
        <GownLayout
          lead={lead}
          gown={<GownPicture picture={version.front} alt="The version you are asking about" />}
        >
          <Section title="Estimate">
            <EstimateSummary gown={gown} size={size} rush={rush} />
          </Section>
          <Section title="Your day">
            <WishFields
              wishes={fields}
              faults={faults}
              currency={currency}
              onChange={change}
              warning={warning}
            />
          </Section>
          <Section title="Where to deliver">
            <AddressFields address={fields} faults={faults} onChange={change} />
          </Section>
          {client && (
            <Section title="Payment">
              <PayerFields client={client} paying={fields} faults={faults} onChange={change} />
            </Section>
          )}
          <div className="grid gap-3">
            {problem && (
              <Notice tone="problem" title="Your request was not sent">
                {problem}
              </Notice>
            )}
            {objection ? (
              <PremiumNotice objection={objection} designId={design.id} />
            ) : (
              <Button type="submit" busy={Boolean(progress)}>
                <span aria-live="polite">{progress ?? 'Send request'}</span>
              </Button>
            )}
            <p className="text-xs leading-relaxed text-muted">
              The atelier receives this version's front, side and back pictures, your size, your email address
              and what you have typed here. Asking commits you to nothing.
            </p>
          </div>
        </GownLayout>
      </fieldset>
    </form>
  );
}
