import type { Claim, Instalment, OrderStatus, REMEDIES } from './order.ts';
import type { QuoteStatus } from './quote.ts';

export const QUOTE_LABELS: Record<QuoteStatus | 'expired', string> = {
  requested: 'Requested',
  answered: 'Quoted',
  expired: 'Expired',
  revising: 'Being revised',
  accepted: 'Accepted',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
  closed: 'Closed',
};

export const ORDER_LABELS: Record<OrderStatus, string> = {
  'awaiting-deposit': 'Awaiting deposit',
  'awaiting-measurements': 'Awaiting measurements',
  'awaiting-approval': 'Awaiting approval',
  'ready-to-cut': 'Ready to cut',
  cutting: 'Cutting',
  sewing: 'Sewing',
  finishing: 'Finishing',
  'quality-check': 'Quality check',
  'awaiting-balance': 'Awaiting balance',
  'ready-to-ship': 'Ready to ship',
  shipped: 'Shipped',
  delivered: 'Delivered',
  cancelled: 'Cancelled',
};

export const INSTALMENT_LABELS: Record<Instalment, string> = { deposit: 'Deposit', balance: 'Balance' };

export const CLAIM_LABELS: Record<Claim['kind'], string> = {
  alteration: 'Alteration request',
  guarantee: 'Guarantee claim',
};

export const REMEDY_LABELS: Record<(typeof REMEDIES)[number], string> = {
  alteration: 'Alteration agreed',
  remake: 'Remake agreed',
  refund: 'Refund made',
  declined: 'Declined',
};
