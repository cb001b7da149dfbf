import type { ReactElement } from 'react';
import {
  type Analytics,
  analyticsSchema,
  COUNTED_OPTIONS,
  FUNNEL_STAGES,
  PERIODS,
} from '../../../domain/api/admin-analytics.ts';
import { countOf } from '../../../ui/format.ts';
import { Notice } from '../../../ui/notice.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { useAddress } from '../../../workbench/admin/use-address.ts';
import { Segmented } from '../../../workbench/segmented.tsx';
import { BarList } from './bar-list.tsx';
import { ChartCard } from './chart-card.tsx';
import { ColumnChart } from './column-chart.tsx';
import { RevenueCards } from './revenue-cards.tsx';
import { inFigures, sumOf } from './scale.ts';

const PERIOD_LABELS = { week: '7 days', month: '30 days', quarter: '13 weeks', year: '12 months' };
const STAGE_LABELS = {
  joined: 'Signed up',
  designed: 'Made a design',
  quoted: 'Asked for a quote',
  ordered: 'Placed an order',
  paid: 'Paid a deposit',
};

export function AnalyticsScreen(): ReactElement {
  const address = useAddress();
  const period = PERIODS.find((each) => each === address.params.period) ?? 'month';
  const query = useStaffQuery(`/analytics?period=${period}`, analyticsSchema);
  return (
    <>
      <PageHeading
        title="Analytics"
        lead="Up to this moment, with days counted in UTC."
        actions={
          <Segmented
            label="Period"
            options={PERIODS.map((value) => ({ value, label: PERIOD_LABELS[value] }))}
            value={period}
            onChange={(chosen) => address.replace({ period: chosen })}
          />
        }
      />
      <Loaded query={query}>{(analytics) => <Charts analytics={analytics} />}</Loaded>
    </>
  );
}

function Charts({ analytics }: { analytics: Analytics }): ReactElement {
  const { signUps, designs, funnel, options, untallied } = analytics;
  const stages = FUNNEL_STAGES.map((stage) => ({ label: STAGE_LABELS[stage], count: funnel[stage] }));
  const kept = sumOf(options.category.map(({ count }) => count));
  return (
    <div className="grid gap-4 md:grid-cols-2">
      {untallied > 0 && (
        <Notice tone="note" className="md:col-span-2">
          These figures leave out {countOf(untallied, 'design')} still being counted. Look again in a minute.
        </Notice>
      )}
      <ChartCard title="Sign-ups" figure={inFigures(sumOf(signUps))} note="New accounts, apart from staff.">
        <ColumnChart title="Sign-ups" calendar={analytics} values={signUps} />
      </ChartCard>
      <ChartCard title="Designs" figure={inFigures(sumOf(designs))} note="Made by account holders.">
        <ColumnChart title="Designs" calendar={analytics} values={designs} />
      </ChartCard>
      <ChartCard
        title="From sign-up to order"
        note={
          funnel.joined > 0 ? 'How far those new accounts have come.' : 'Nobody signed up in this period.'
        }
        isWide
      >
        {funnel.joined > 0 && <BarList bars={stages} whole={funnel.joined} />}
      </ChartCard>
      <RevenueCards analytics={analytics} />
      <ChartCard
        title="Popular options"
        note={kept > 0 ? 'In those designs as they now stand.' : 'There is no design from this period.'}
        isWide
      >
        <div className="grid gap-x-10 sm:grid-cols-2 xl:grid-cols-3">
          {COUNTED_OPTIONS.filter((name) => options[name].length > 0).map((name) => (
            <div key={name} className="mt-6">
              <h3 className="headline text-2xl capitalize">{name}</h3>
              <BarList bars={options[name]} whole={kept} />
            </div>
          ))}
        </div>
      </ChartCard>
    </div>
  );
}
