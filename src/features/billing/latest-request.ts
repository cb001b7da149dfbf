import { type Payment, PLAN_PURPOSE, type Statement } from '../../domain/documents/statement.ts';

/** Her latest payment for a plan, if it is one that staff confirm. */
export function latestRequest({ payments }: Statement): Payment | undefined {
  const latest = payments.find(({ purpose }) => purpose === PLAN_PURPOSE);
  return latest?.provider === 'manual' ? latest : undefined;
}
