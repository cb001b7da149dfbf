import type { SiteEventLabel, SiteEventName } from '../../../src/domain/site-events.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';

/** Only a count for each day is kept, so nothing leads back to a visitor. */
export async function countSiteEvent(
  database: Database,
  event: { name: SiteEventName; label: SiteEventLabel },
): Promise<void> {
  await database
    .insertInto('siteEventCount')
    .values({ ...event, day: timestamp().slice(0, 10), count: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'name', 'label'])
        .doUpdateSet((value) => ({ count: value('siteEventCount.count', '+', 1) })),
    )
    .execute();
}
