import type { ReactElement } from 'react';
import type { ShopStatus } from '../../../domain/boutique/shop.ts';
import { Badge } from '../../../workbench/admin/cells.tsx';

export const SHOP_STATUS_LABELS: Record<ShopStatus, string> = {
  applied: 'Waiting',
  approved: 'Approved',
  declined: 'Declined',
  closed: 'Closed',
};

export function ShopBadge({ status }: { status: ShopStatus }): ReactElement {
  return <Badge tone={status === 'applied' ? 'notable' : 'plain'}>{SHOP_STATUS_LABELS[status]}</Badge>;
}
