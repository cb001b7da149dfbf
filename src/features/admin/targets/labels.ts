import type { WaitKind } from '../../../domain/api/admin-targets.ts';

export const KIND_LABELS: Record<WaitKind, string> = {
  support: 'Support',
  quote: 'Quote',
  delivery: 'Delivery',
};
