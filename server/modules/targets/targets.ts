import { type Targets, WAIT_KINDS } from '../../../src/domain/api/admin-targets.ts';
import { PLAN_IDS } from '../../../src/domain/plans.ts';
import type { Database } from '../../platform/database/tables.ts';
import { audit } from '../staff/audit.ts';

/** No plan promises an earlier gown, so each starts from the date in her quote. */
const STARTING_TARGETS: Targets = {
  support: { free: 24, basic_9_90: 12, premium_19_90: 6 },
  quote: { free: 72, basic_9_90: 48, premium_19_90: 24 },
  delivery: { free: 0, basic_9_90: 0, premium_19_90: 0 },
};

const CELLS = WAIT_KINDS.flatMap((kind) =>
  PLAN_IDS.map((plan) => ({ kind, plan, name: `target-${kind}-${plan}` })),
);

export async function readTargets(database: Database): Promise<Targets> {
  const stored = await database.selectFrom('operatorLimit').selectAll().execute();
  const targets = structuredClone(STARTING_TARGETS);
  for (const { kind, plan, name } of CELLS)
    targets[kind][plan] = stored.find((limit) => limit.name === name)?.value ?? targets[kind][plan];
  return targets;
}

/** Waits that have begun keep their deadlines, so that the record cannot be improved after the fact. */
export function setTargets(database: Database, actorId: string, targets: Targets): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const detail = { from: await readTargets(transaction), to: targets };
    await transaction
      .insertInto('operatorLimit')
      .values(CELLS.map(({ kind, plan, name }) => ({ name, value: targets[kind][plan] })))
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet(({ ref }) => ({ value: ref('excluded.value') })),
      )
      .execute();
    await audit(transaction, { actorId, action: 'set-targets', subjectId: null, detail });
  });
}
