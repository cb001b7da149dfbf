import type { PaymentStatus, Provider } from '../../../src/domain/documents/statement.ts';
import type { Money } from '../../../src/domain/money.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';

export type StoredPayment = Tables['payment'];

/** What a payment is for, such as the purpose `deposit` with an order's id as its reference. */
export interface PaymentSubject {
  accountId: string;
  purpose: string;
  reference: string;
}

export interface Charge extends PaymentSubject {
  /** She reads it on her statement and on Stripe's page. */
  description: string;
  /** Worked out on the server, and more than zero. */
  money: Money;
  /** Runs in the transaction that stores the payment. Throw if it is no longer owed. */
  check?(transaction: Database): Promise<void>;
}

/** Where Stripe's page sends her afterwards: paths, or addresses of our own origin. */
export interface ReturnAddresses {
  successUrl: string;
  cancelUrl: string;
}

export interface PaymentOffer {
  payment: StoredPayment;
  /** Stripe's page. Null if she pays by hand, as `payment.note` tells her. */
  url: string | null;
}

/** Money that reached the studio with no request. */
export interface Receipt extends Charge {
  /** Made up by the sender, and becomes the payment's id. Sending it again repeats nothing. */
  id: string;
  actorId: string;
  note: string;
}

export interface RefundOrder {
  /** Made up by the sender. Sending it again repeats nothing. */
  id: string;
  paymentId: string;
  /** In minor units of the payment's currency. */
  amount: number;
  reason: string;
  /** Null where no member of staff asked for it. */
  actorId: string | null;
}

/** `payment` is as it now stands. `refund-failed` takes back an earlier `refunded`, and both give the sum in `amount`. */
export interface PaymentChange {
  event: Exclude<PaymentStatus, 'pending'> | 'refunded' | 'refund-failed';
  payment: StoredPayment;
  amount: number;
}

/**
 * Runs once for each change, in the transaction that makes it and with her account locked: if it throws, the
 * change is undone. Telling her is its job. It must use only `transaction`, and never call `Payments`.
 */
export type PaymentHook = (transaction: Database, change: PaymentChange) => Promise<void>;

/** Takes and returns money, through Stripe or by hand. Each method has its own transaction: call none inside another. */
export interface Payments {
  /** How new payments are taken. */
  readonly provider: Provider;
  /** Sets the hook of a purpose. Call it as the app is built. */
  onChange(purpose: string, hook: PaymentHook): void;
  /** A subject has one pending payment at most: asking again gives the same one, or replaces it if the sum differs. */
  request(charge: Charge, addresses: ReturnAddresses): Promise<PaymentOffer>;
  /** Closes the subject's pending payment, if any. Fails with `wrong-state` if she turns out to have paid it. */
  withdraw(subject: PaymentSubject): Promise<void>;
  /** Stores a payment as paid, in place of any that is pending for its subject. */
  record(receipt: Receipt): Promise<StoredPayment>;
  /** For a pending payment by hand. Deciding the same way twice does nothing. */
  confirm(decision: { paymentId: string; actorId: string }): Promise<void>;
  decline(decision: { paymentId: string; actorId: string; reason: string }): Promise<void>;
  /** A payment's refunds never add up to more than was paid. One paid by hand is only recorded. */
  refund(order: RefundOrder): Promise<StoredPayment>;
  /** Ends whatever could still charge her, before her account is deleted. */
  closeAccount(accountId: string): Promise<void>;
}
