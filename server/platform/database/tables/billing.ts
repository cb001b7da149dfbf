import type { CreditReason, PaymentStatus, Provider } from '../../../../src/domain/documents/statement.ts';
import type { Currency } from '../../../../src/domain/money.ts';
import type { Timestamp } from '../time.ts';

export interface BillingTables {
  /** See `paymentSchema` for the columns that she is shown. */
  payment: {
    id: string;
    accountId: string;
    number: string;
    purpose: string;
    reference: string;
    description: string;
    provider: Provider;
    status: PaymentStatus;
    currency: Currency;
    amount: number;
    credit: number;
    refunded: number;
    note: string;
    invoiceUrl: string | null;
    /** The Checkout Session or invoice that collects it. */
    stripeId: string | null;
    /** What Stripe refunds against, once it is paid. */
    stripeIntentId: string | null;
    createdAt: Timestamp;
    paidAt: Timestamp | null;
  };
  refund: {
    id: string;
    accountId: string;
    paymentId: string;
    amount: number;
    reason: string;
    /** While `sending`, Stripe may or may not have it, so its amount is held back from other refunds. */
    status: 'sending' | 'made' | 'failed';
    createdAt: Timestamp;
  };
  /** Rows are only ever added. Her balance is their sum. */
  creditEntry: {
    id: string;
    accountId: string;
    cents: number;
    reason: CreditReason;
    note: string;
    createdAt: Timestamp;
  };
  /** Credit that has left the ledger for a renewal, until Stripe is known to have it. */
  creditTransfer: { entryId: string; accountId: string; amount: number; currency: Currency };
  stripeCustomer: { accountId: string; customerId: string };
  /** When a plan that is paid by hand next needs a reminder or ending. */
  planDeadline: { accountId: string; dueAt: Timestamp };
  webhookEvent: {
    id: string;
    accountId: string;
    type: string;
    /** What to fetch from Stripe. The event's own copy of it is not kept. */
    objectId: string;
    /** Null once the event has been applied. */
    error: string | null;
    attempts: number;
    createdAt: Timestamp;
  };
}
