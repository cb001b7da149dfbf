import type { ReactElement } from 'react';
import { targetReportSchema, type Wait, waitSchema } from '../../../domain/api/admin-targets.ts';
import { PLANS } from '../../../domain/plans.ts';
import { goTo } from '../../../ui/go-to.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Badge, type Tone, TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { type Filter, useList } from '../../../workbench/admin/use-list.ts';
import { shortDay } from '../orders/short-day.ts';
import { KIND_LABELS } from './labels.ts';
import { TargetRecord } from './target-record.tsx';
import { TargetsAction } from './targets-action.tsx';

const FILTERS: Filter[] = [
  { name: 'show', label: 'Show', choices: { pressing: 'Late or nearly', late: 'Late', all: 'All waiting' } },
  { name: 'kind', label: 'Waiting for', choices: { all: 'Anything', ...KIND_LABELS } },
];

const EMPTY: Record<string, string> = {
  pressing: 'Nothing is late, or close to it.',
  late: 'Nothing is late.',
};

const STANDINGS: Record<Wait['standing'], { tone: Tone; children: string }> = {
  late: { tone: 'problem', children: 'Late' },
  nearly: { tone: 'notable', children: 'Nearly late' },
  'in-time': { tone: 'plain', children: 'In time' },
};

export function TargetsScreen(): ReactElement {
  const report = useStaffQuery('/targets', targetReportSchema);
  const list = useList('/waits', waitSchema, FILTERS);
  return (
    <>
      <PageHeading
        title="SLA"
        lead="Who is waiting on us, and how often we keep to each plan's targets."
        actions={report.data && <TargetsAction targets={report.data.targets} />}
      />
      <ListView
        list={list}
        order="soonest"
        caption="Who is waiting, the soonest due first"
        searchLabel="Search by name or number"
        empty={EMPTY[list.filters[0]?.value ?? ''] ?? 'Nobody is waiting.'}
        onOpen={({ path }) => goTo(path)}
        columns={[
          {
            heading: 'Waiting',
            cell: ({ name, kind, title }) => (
              <TwoLines main={name} beneath={`${KIND_LABELS[kind]} · ${title}`} />
            ),
          },
          { heading: 'Standing', cell: ({ standing }) => <Badge {...STANDINGS[standing]} /> },
          { heading: 'Plan', cell: ({ plan }) => PLANS[plan].label },
          {
            heading: 'Due',
            cell: ({ kind, dueAt }) => (kind === 'delivery' ? shortDay(dueAt) : <When at={dueAt} exact />),
          },
        ]}
      />
      <Loaded query={report}>{(data) => <TargetRecord {...data} />}</Loaded>
    </>
  );
}
