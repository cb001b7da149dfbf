import type { AuditRow } from '../../../../src/domain/api/admin-audit.ts';
import type { InquiryRow, WaitlistRow } from '../../../../src/domain/api/admin-inbox.ts';
import type { StaffOrder } from '../../../../src/domain/api/admin-orders.ts';
import type { StaffPayment } from '../../../../src/domain/api/admin-payments.ts';
import type { UserRow } from '../../../../src/domain/api/admin-users.ts';
import { CURRENCIES, type Currency } from '../../../../src/domain/money.ts';
import { totalsOf } from '../../../../src/domain/orders/totals.ts';
import { PLANS } from '../../../../src/domain/plans.ts';
import type { Columns } from './csv.ts';

const when = (time: string | number | null): Date | null => (time === null ? null : new Date(time));
const major = (amount: number, currency: Currency): number => amount / 10 ** CURRENCIES[currency].decimals;

export const USER_COLUMNS: Columns<UserRow> = {
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Role: ({ role }) => role,
  Plan: ({ plan }) => PLANS[plan].label,
  'Joined (UTC)': ({ createdAt }) => when(createdAt),
  'Suspended (UTC)': ({ suspendedAt }) => when(suspendedAt),
};

export const PAYMENT_COLUMNS: Columns<StaffPayment> = {
  Reference: ({ number }) => number,
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  For: ({ description }) => description,
  Status: ({ status }) => status,
  Provider: ({ provider }) => provider,
  Currency: ({ currency }) => currency,
  Amount: ({ amount, currency }) => major(amount, currency),
  Refunded: ({ refunded, currency }) => major(refunded, currency),
  'Asked (UTC)': ({ createdAt }) => when(createdAt),
  'Paid (UTC)': ({ paidAt }) => when(paidAt),
};

export const ORDER_COLUMNS: Columns<StaffOrder> = {
  Number: ({ order }) => order.number,
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Gown: ({ order }) => order.design.title,
  Status: ({ order }) => order.status,
  Currency: ({ order }) => order.answer.currency,
  Total: ({ order }) => major(totalsOf(order).total, order.answer.currency),
  Paid: ({ order }) => major(totalsOf(order).paid, order.answer.currency),
  Refunded: ({ order }) => major(totalsOf(order).refunded, order.answer.currency),
  Delivery: ({ order }) => order.deliveryDate,
  'Placed (UTC)': ({ order }) => when(order.createdAt),
};

export const INQUIRY_COLUMNS: Columns<InquiryRow> = {
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Business: ({ organisation }) => organisation,
  Form: ({ kind }) => kind,
  Topic: ({ topic }) => topic,
  Message: ({ message }) => message,
  Status: ({ status }) => status,
  'Received (UTC)': ({ createdAt }) => when(createdAt),
};

export const WAITLIST_COLUMNS: Columns<WaitlistRow> = {
  Place: ({ place }) => place,
  Email: ({ id }) => id,
  Name: ({ fullName }) => fullName,
  'Wedding date': ({ weddingDate }) => weddingDate,
  Phone: ({ phone }) => phone,
  Location: ({ location }) => location,
  Style: ({ preferredStyle }) => preferredStyle,
  Notes: ({ additionalNotes }) => additionalNotes,
  Source: ({ referralSource }) => referralSource,
  'Offer (USD)': ({ offerUsd }) => offerUsd,
  'Has an account': ({ hasAccount }) => (hasAccount ? 'yes' : 'no'),
  'Joined (UTC)': ({ createdAt }) => when(createdAt),
  'Invited (UTC)': ({ invitedAt }) => when(invitedAt),
};

export const AUDIT_COLUMNS: Columns<AuditRow> = {
  'When (UTC)': ({ createdAt }) => when(createdAt),
  Action: ({ action }) => action,
  By: ({ actor }) => (actor ? actor.email || actor.id : 'The command line'),
  Account: ({ subject }) => subject && (subject.email || subject.id),
  Detail: ({ detail }) => JSON.stringify(detail),
};
