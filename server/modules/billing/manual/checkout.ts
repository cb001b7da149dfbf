import type { BillingOutcome, Checkout } from '../../../../src/domain/api/billing.ts';
import {
  canStartTrial,
  creditToSpend,
  creditWorth,
  isOnStripe,
  lockedCurrency,
  TRIAL_DAYS,
} from '../../../../src/domain/billing.ts';
import { PLAN_PURPOSE } from '../../../../src/domain/documents/statement.ts';
import { priceIn } from '../../../../src/domain/money.ts';
import { PLANS, planInForce } from '../../../../src/domain/plans.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { DAY_MS } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { notify } from '../../notices/notify.ts';
import type { PaymentContext } from '../../payments/context.ts';
import type { StoredPayment } from '../../payments/contract.ts';
import { howToPay } from '../../payments/how-to-pay.ts';
import { creditBalance } from '../../payments/statement.ts';
import { addPayment, draftPayment, settlePayment } from '../../payments/stored-payments.ts';
import { alertOfRequest } from '../../payments/tell-staff.ts';
import { readSubscription, writeSubscription } from '../../plans/subscriptions.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { addCredit, checkoutEntryId, findCredit } from '../credit.ts';
import { paymentRequested } from '../notices.ts';

type Outcome = BillingOutcome['outcome'];

/** Starts her trial if she has not had it, and otherwise asks her to pay for a month. */
export async function checkOutByHand(
  context: PaymentContext,
  accountId: string,
  checkout: Checkout,
): Promise<BillingOutcome> {
  const plan = checkout.planType;
  const outcome = await changeAccount(context, accountId, async (transaction): Promise<Outcome> => {
    const current = await readSubscription(transaction, accountId);
    if (isOnStripe(current))
      throw new HttpError(
        'not-set-up',
        'Stripe bills your plan, and this studio no longer uses it. Please contact us.',
      );
    if (planInForce(current) === plan && current?.provider === null)
      throw new HttpError('wrong-state', `You already have ${PLANS[plan].label}.`);
    if (!canStartTrial(current)) {
      const currency = lockedCurrency(current) ?? checkout.currency;
      return requestMonth(context, transaction, accountId, { ...checkout, currency });
    }
    const trialEnd = Date.now() + TRIAL_DAYS * DAY_MS;
    await writeSubscription(transaction, accountId, {
      plan,
      status: 'trialing',
      provider: 'manual',
      trialEnd,
      currentPeriodEnd: trialEnd,
    });
    return 'trial-started';
  });
  return { outcome, url: null };
}

/** Does nothing if she has no request waiting. */
export async function withdrawRequest(
  context: PaymentContext,
  transaction: Database,
  accountId: string,
): Promise<void> {
  const request = await waitingRequest(transaction, accountId);
  if (request) await settlePayment(context, transaction, request.id, { status: 'withdrawn' });
}

function waitingRequest(database: Database, accountId: string): Promise<StoredPayment | undefined> {
  return database
    .selectFrom('payment')
    .selectAll()
    .where((row) => row.and({ accountId, purpose: PLAN_PURPOSE, provider: 'manual', status: 'pending' }))
    .executeTakeFirst();
}

async function requestMonth(
  context: PaymentContext,
  transaction: Database,
  accountId: string,
  { planType: plan, currency, applyCredits }: Checkout,
): Promise<Outcome> {
  const earlier = await waitingRequest(transaction, accountId);
  const held = -((earlier && (await findCredit(transaction, checkoutEntryId(earlier.id))))?.cents ?? 0);
  // Her page does not offer the credit that a request holds, so it goes on to the one that replaces it.
  const cents = creditToSpend(held + (applyCredits ? await creditBalance(transaction, accountId) : 0), plan);
  const price = priceIn(PLANS[plan].price, currency, context.site().rates).amount;
  const credit = creditWorth(cents, plan, price);
  const money = { amount: price - credit, currency };
  // She may already have quoted its number to her bank.
  if (earlier?.reference === plan && earlier.currency === currency && earlier.amount === money.amount)
    return 'requested';

  await withdrawRequest(context, transaction, accountId);
  const description = `${PLANS[plan].label}, one month`;
  const charge = { accountId, purpose: PLAN_PURPOSE, reference: plan, description, money };
  const payment = await addPayment(transaction, draftPayment(charge, { credit, note: howToPay(context) }));
  await addCredit(transaction, {
    id: checkoutEntryId(payment.id),
    accountId,
    cents: -cents,
    reason: 'checkout',
    note: description,
  });
  if (money.amount === 0) {
    await settlePayment(context, transaction, payment.id, { status: 'paid' });
    return 'changed';
  }
  await notify(transaction, accountId, paymentRequested(payment));
  await alertOfRequest(transaction, payment);
  return 'requested';
}
