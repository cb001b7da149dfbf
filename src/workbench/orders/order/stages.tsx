import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { ORDER_STATUSES, type OrderStatus } from '../../../domain/orders/order.ts';

/** Each stage by the status that begins it. */
type StageList = readonly (readonly [OrderStatus, string])[];

export const JOURNEY: StageList = [
  ['awaiting-deposit', 'Deposit'],
  ['awaiting-measurements', 'Measure'],
  ['awaiting-approval', 'Approve'],
  ['ready-to-cut', 'Making'],
  ['awaiting-balance', 'Balance'],
  ['ready-to-ship', 'Delivery'],
];

export const MAKING: StageList = [
  ['cutting', 'Cutting'],
  ['sewing', 'Sewing'],
  ['finishing', 'Finishing'],
  ['quality-check', 'Quality check'],
];

interface StagesProps {
  label: string;
  stages: StageList;
  status: OrderStatus;
}

export function Stages({ label, stages, status }: StagesProps): ReactElement {
  const begun = stages.filter(([first]) => ORDER_STATUSES.indexOf(first) <= ORDER_STATUSES.indexOf(status));
  const current = status === 'delivered' ? stages.length : begun.length - 1;
  return (
    <ol aria-label={label} className="grid auto-cols-fr grid-flow-col gap-1 text-[0.6875rem] sm:text-xs">
      {stages.map(([first, name], index) => (
        <li
          key={first}
          aria-current={index === current ? 'step' : undefined}
          className={clsx(
            'border-t-2 pt-2',
            index < current && 'border-ink',
            index === current && 'border-accent font-medium text-accent',
            index > current && 'border-rule text-muted',
          )}
        >
          {name}
          {index < current && <span className="sr-only">, done</span>}
        </li>
      ))}
    </ol>
  );
}
