import type { PlanId } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';

const ANSWERED_IN_TURN: PlanId[] = ['premium_19_90', 'basic_9_90', 'free'];

export function priorityOf(plan: PlanId): number {
  return ANSWERED_IN_TURN.indexOf(plan);
}

export function planOf(priority: number): PlanId {
  return ANSWERED_IN_TURN[priority] ?? 'free';
}

/** A change of plan moves her threads in the queue at once. */
export async function reprioritise(transaction: Database, accountId: string, plan: PlanId): Promise<void> {
  await transaction
    .updateTable('thread')
    .set({ priority: priorityOf(plan) })
    .where('accountId', '=', accountId)
    .execute();
}
