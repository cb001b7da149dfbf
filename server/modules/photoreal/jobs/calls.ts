import { newId } from '../../../../src/domain/id.ts';
import type { Cause } from '../../../../src/domain/photoreal/causes.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { timestamp } from '../../../platform/database/time.ts';
import { dayOf } from '../daily-limits.ts';
import { FAILURES, type FailureKind } from '../providers/failure.ts';
import type { ImageReply } from '../providers/provider.ts';

export interface CallEnding {
  outcome: Cause | 'made';
  detail?: string;
  tokens?: ImageReply['tokens'];
}

/** It counts as paid for from now on, unless the provider says otherwise. */
export async function openCall(transaction: Database, accountId: string): Promise<string> {
  const id = newId();
  const unknown = { outcome: 'sent', billable: 1, inputTokens: 0, outputTokens: 0 };
  await transaction
    .insertInto('finishCall')
    .values({ id, accountId, day: dayOf(), createdAt: timestamp(), ...unknown })
    .execute();
  return id;
}

/** The first ending stands. */
export async function closeCall(
  transaction: Database,
  id: string | null,
  { outcome, detail, tokens }: CallEnding,
): Promise<void> {
  if (id === null) return;
  const isFree = isProviders(outcome) && !FAILURES[outcome].mayBeBilled;
  await transaction
    .updateTable('finishCall')
    .set({
      outcome,
      detail,
      billable: isFree ? 0 : 1,
      inputTokens: tokens?.input,
      outputTokens: tokens?.output,
    })
    .where((where) => where.and({ id, outcome: 'sent' }))
    .execute();
}

function isProviders(outcome: string): outcome is FailureKind {
  return Object.hasOwn(FAILURES, outcome);
}
