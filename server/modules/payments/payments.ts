import type { Services } from '../../services.ts';

export type Payments = {};

export function createPayments(_services: Omit<Services, 'auth' | 'payments'>): Payments {
  return {};
}
