import type { Role } from '../../../domain/roles.ts';

export const ROLE_LABELS: Record<Role, string> = {
  customer: 'Customer',
  boutique: 'Boutique',
  admin: 'Admin',
};
