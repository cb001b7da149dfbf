import { CAUSES } from '../../../../src/domain/photoreal/causes.ts';
import type { Services } from '../../../services.ts';
import { notify } from '../../notices/notify.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { dayOf } from '../daily-limits.ts';
import { FAILURES, type FailureKind } from '../providers/failure.ts';

/** Tells each admin, once a day for each cause, of a failure that will go on until one of them acts. */
export async function alertAdmins(
  services: Pick<Services, 'database' | 'feed'>,
  cause: FailureKind,
): Promise<void> {
  if (!FAILURES[cause].needsOperator) return;
  const { label, advice } = CAUSES[cause];
  const admins = await services.database
    .selectFrom('user')
    .select('id')
    .where('role', '=', 'admin')
    .execute();
  for (const { id } of admins) {
    await changeAccount(services, id, (transaction) =>
      notify(transaction, id, {
        kind: 'photoreal-failing',
        key: `photoreal-${cause}-${dayOf()}`,
        title: 'Photoreal pictures are failing',
        body: `${label}. ${advice}\n\nCustomers keep their drawn pictures, and are not charged for these.`,
        path: '/admin/photoreal',
      }),
    );
  }
}
