import { newId } from '../../../src/domain/id.ts';
import { type Actor, type Stamp, StepRefused } from '../../../src/domain/orders/parts.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import type { Turns } from '../payments/turns.ts';

export interface OrderContext extends Services {
  /** Money moves in several transactions with Stripe between them, so an order's requests wait for one another. */
  orderTurns: Turns;
}

/** A quote or an order of one account. */
export interface Key {
  accountId: string;
  id: string;
}

export function stampBy(by: Actor, id = newId()): Stamp {
  return { id, by, at: Date.now() };
}

/** Short enough to say aloud. The table refuses a second of the same. */
export function newNumber(prefix: 'Q' | 'T'): string {
  return `${prefix}-${newId(7).toUpperCase()}`;
}

/** Runs a pure rule, and answers its refusal with a 409. */
export function byTheRules<T>(rule: () => T): T {
  try {
    return rule();
  } catch (error) {
    throw error instanceof StepRefused ? new HttpError('wrong-state', error.message) : error;
  }
}
