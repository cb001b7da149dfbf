import type { ReactElement } from 'react';
import type { StaffOrder } from '../../../domain/api/admin-orders.ts';
import type { OrderStatus } from '../../../domain/orders/order.ts';
import { instalmentDue, mayOnOrder, type OrderStep } from '../../../domain/orders/order-rules.ts';
import { leftToRefund } from '../../../domain/orders/totals.ts';
import { PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { AddressAction, DeliveredAction, RescheduleAction, ShipAction } from './delivery-actions.tsx';
import { CancelAction, RecordAction, RefundAction } from './money-actions.tsx';
import { NoteAction } from './note-action.tsx';

const NEXT_STAGE: Partial<Record<OrderStatus, string>> = {
  'ready-to-cut': 'Start cutting',
  cutting: 'Start sewing',
  sewing: 'Start finishing',
  finishing: 'Start quality check',
  'quality-check': 'Pass quality check',
};

/** What usually comes next, where that is up to staff. */
export function NextStep({ row }: { row: StaffOrder }): ReactElement | null {
  const { id, name, order } = row;
  const label = NEXT_STAGE[order.status];
  const instalment = instalmentDue(order);
  if (instalment) return <RecordAction key={instalment} row={row} instalment={instalment} />;
  if (order.status === 'ready-to-ship') return <ShipAction row={row} />;
  if (order.status === 'shipped') return <DeliveredAction row={row} />;
  if (!label) return null;
  return (
    <NoteAction
      // If a colleague moves it on meanwhile, this dialog must not become the next step's.
      key={label}
      label={label}
      look="solid"
      description={`Order ${order.number} moves on, and ${name} is told.`}
      done={`Order ${order.number} has moved on.`}
      path={`/orders/${id}`}
      isNeeded={false}
      step={(note) => ({ type: 'advance', from: order.status, note })}
    />
  );
}

export function OrderActions({ row }: { row: StaffOrder }): ReactElement {
  const { id, name, order } = row;
  const may = (type: OrderStep['type']): boolean => mayOnOrder(order, 'staff', type);
  return (
    <PanelActions>
      <NextStep row={row} />
      {may('fail-check') && (
        <NoteAction
          label="Fail quality check"
          description={`The gown goes back to finishing, and ${name} is told.`}
          done="The gown is back in finishing."
          path={`/orders/${id}`}
          step={(note) => ({ type: 'fail-check', note })}
        />
      )}
      {may('question-measurements') && (
        <NoteAction
          label="Question measurements"
          description={`${name} is asked to measure again, and then to approve a new tech pack.`}
          done={`${name} has been asked to measure again.`}
          path={`/orders/${id}`}
          step={(note) => ({ type: 'question-measurements', note })}
        />
      )}
      {order.status === 'shipped' && <ShipAction row={row} />}
      {leftToRefund(order) > 0 && <RefundAction row={row} />}
      {may('reschedule') && <RescheduleAction row={row} />}
      {may('change-address') && <AddressAction row={row} />}
      {may('cancel') && <CancelAction row={row} />}
    </PanelActions>
  );
}
