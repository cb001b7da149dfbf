import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { type Maker, type MakerDetail, makerDetailSchema } from '../../../domain/api/admin-makers.ts';
import { ORDER_LABELS } from '../../../domain/orders/labels.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { Badge, TwoLines } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { Section } from '../orders/record-parts.tsx';
import { shortDay } from '../orders/short-day.ts';
import { MakerAction } from './maker-action.tsx';

export function loadOf({ load, capacity }: Maker): string {
  const state = load > capacity ? ', over capacity' : ', full';
  return `${load} of ${countOf(capacity, 'gown')}${load >= capacity ? state : ''}`;
}

export function LoadBadge({ maker }: { maker: Maker }): ReactElement {
  if (maker.status === 'archived') return <Badge>Archived</Badge>;
  const { load, capacity } = maker;
  const tone = load > capacity ? 'problem' : 'notable';
  return <Badge tone={load >= capacity ? tone : 'plain'}>{loadOf(maker)}</Badge>;
}

export function MakerPanel({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useStaffQuery(`/makers/${encodeURIComponent(id)}`, makerDetailSchema);
  return (
    <DetailPanel title={query.data?.name ?? 'Maker'} description={query.data?.place ?? ''} onClose={onClose}>
      <Loaded query={query}>
        {(maker) => (
          <>
            <Facts
              facts={{
                Contact: maker.contact,
                Email: maker.email,
                Phone: maker.phone,
                Skills: maker.skills,
                'Lead time': countOf(maker.leadDays, 'day'),
                Load: <LoadBadge maker={maker} />,
              }}
            />
            <PanelActions>
              <MakerAction maker={maker} />
              {maker.load === 0 && <ArchiveAction key={maker.status} maker={maker} />}
            </PanelActions>
            {maker.load > 0 && <InHand orders={maker.orders} />}
          </>
        )}
      </Loaded>
    </DetailPanel>
  );
}

function ArchiveAction({ maker: { id, name, status } }: { maker: Maker }): ReactElement {
  const archives = status === 'active';
  return (
    <Action
      label={archives ? 'Archive' : 'Restore'}
      description={
        archives
          ? `${name} gets no new orders. Past orders still name it.`
          : `${name} can be given orders again.`
      }
      initial={{}}
      run={async () => {
        await postAsStaff(`/makers/${id}/status`, { status: archives ? 'archived' : 'active' });
        return `${name} is ${archives ? 'archived' : 'restored'}.`;
      }}
    />
  );
}

function InHand({ orders }: Pick<MakerDetail, 'orders'>): ReactElement {
  return (
    <Section title="In hand">
      <ul className="text-sm">
        {orders.map(({ id, number, title, status, deliveryDate }) => (
          <li key={id} className="border-b border-rule">
            <Link
              to="/admin/orders"
              search={{ open: id }}
              className="block py-2.5 wrap-anywhere hover:text-accent"
            >
              <TwoLines
                main={`${number} · ${title}`}
                beneath={`${ORDER_LABELS[status]}, due ${shortDay(deliveryDate)}`}
              />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
