import { type ReactElement, useRef } from 'react';
import { type Board, boardSchema } from '../../../domain/api/admin-orders.ts';
import { ORDER_LABELS } from '../../../domain/orders/labels.ts';
import { BOARD_STATUSES } from '../../../domain/orders/order-rules.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { OpenOrder } from '../orders/order-panel.tsx';
import { OrderCard } from './order-card.tsx';

export function ProductionScreen(): ReactElement {
  const query = useStaffQuery('/production', boardSchema);
  return (
    <>
      <PageHeading title="Production" lead="Each gown by its stage, the soonest due first." />
      <Loaded query={query}>{(board) => <Stages {...board} />}</Loaded>
      <OpenOrder />
    </>
  );
}

function Stages({ rows, total }: Board): ReactElement {
  const lastUsed = useRef<string>(undefined);
  if (total === 0) {
    return (
      <p className="headline px-4 py-16 text-center text-2xl text-muted">
        A gown comes here once she has approved its tech pack.
      </p>
    );
  }
  return (
    <>
      {total > rows.length && (
        <p className="mb-6 text-sm text-muted">
          These are the {rows.length} soonest due of {total}. Find the others under Orders.
        </p>
      )}
      <div className="grid gap-x-4 gap-y-6 sm:grid-cols-2 xl:grid-cols-4">
        {BOARD_STATUSES.map((status) => {
          const here = rows.filter(({ order }) => order.status === status);
          return (
            <section key={status} aria-label={ORDER_LABELS[status]} className="min-w-0">
              <h2 className="eyebrow flex justify-between border-b border-edge pb-2">
                {ORDER_LABELS[status]} <span className="text-muted tabular-nums">{here.length}</span>
              </h2>
              <ul className="mt-3 space-y-3 empty:hidden">
                {here.map((row) => (
                  <OrderCard key={row.id} row={row} lastUsed={lastUsed} />
                ))}
              </ul>
            </section>
          );
        })}
      </div>
    </>
  );
}
