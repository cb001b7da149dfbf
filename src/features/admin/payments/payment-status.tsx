import type { ReactElement } from 'react';
import type { Payment, PaymentStatus } from '../../../domain/documents/statement.ts';
import { Badge, type Tone } from '../../../workbench/admin/cells.tsx';

const STATUSES: Record<PaymentStatus, [label: string, tone: Tone]> = {
  pending: ['Waiting', 'notable'],
  paid: ['Paid', 'plain'],
  declined: ['Declined', 'plain'],
  withdrawn: ['Withdrawn', 'plain'],
  failed: ['Failed', 'problem'],
  expired: ['Expired', 'plain'],
};

export function StatusBadge({ payment: { status, refunded, amount } }: { payment: Payment }): ReactElement {
  if (refunded > 0) return <Badge>{refunded < amount ? 'Partly refunded' : 'Refunded'}</Badge>;
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
