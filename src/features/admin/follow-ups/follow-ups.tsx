import type { ReactElement } from 'react';
import { followUpSchema } from '../../../domain/api/admin-follow-ups.ts';
import { pageSchema } from '../../../domain/api/admin-list.ts';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { Section, Words } from '../orders/record-parts.tsx';
import { shortDay } from '../orders/short-day.ts';
import { AddFollowUp } from './follow-up-actions.tsx';
import { DoneButton, Standing } from './follow-up-panel.tsx';

const PAGE = pageSchema(followUpSchema);

/** The open follow-ups of an account or an order, for its panel. */
export function FollowUps({ of, id }: { of: 'account' | 'order'; id: string }): ReactElement {
  const query = useStaffQuery(`/follow-ups?${of}Id=${id}&limit=100`, PAGE);
  return (
    <Section title="Keep in view">
      <Loaded query={query}>
        {({ rows }) => (
          <ul className="mb-3 space-y-3 empty:hidden">
            {rows.map((followUp) => (
              <li key={followUp.id} className="flex items-start justify-between gap-4">
                <div className="min-w-0">
                  <Words>{followUp.note}</Words>
                  <p className="text-xs text-muted">
                    {shortDay(followUp.dueOn)} <Standing followUp={followUp} />
                  </p>
                </div>
                <DoneButton followUp={followUp} look="link" />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <div className="grid">
        <AddFollowUp about={id} />
      </div>
    </Section>
  );
}
