import { PLAN_IDS, type PlanLimits } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readEdits } from '../site/stored-edits.ts';

/** Read in the transaction that spends a use, so that every server holds her to the same limits. */
export async function readPlanLimits(database: Database): Promise<PlanLimits> {
  const edits = await readEdits(
    database,
    PLAN_IDS.map((plan) => `planLimits.${plan}` as const),
  );
  return Object.fromEntries(PLAN_IDS.map((plan) => [plan, edits.get(`planLimits.${plan}`)]));
}
