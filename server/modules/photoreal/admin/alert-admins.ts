import { CAUSES } from '../../../../src/domain/photoreal/causes.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { alertStaff } from '../../alerts/alert-staff.ts';
import { dayOf } from '../daily-limits.ts';
import { FAILURES, type FailureKind } from '../providers/failure.ts';

/** Tells staff, once a day for each cause, of a failure that will go on until one of them acts. */
export async function alertAdmins(transaction: Database, cause: FailureKind): Promise<void> {
  if (!FAILURES[cause].needsOperator) return;
  const { label, advice } = CAUSES[cause];
  await alertStaff(transaction, {
    kind: 'provider',
    key: `${cause}/${dayOf()}`,
    title: 'Photoreal pictures are failing',
    detail: `${label}. ${advice} Customers keep their drawn pictures, and are not charged for these.`,
    path: '/admin/photoreal',
  });
}
