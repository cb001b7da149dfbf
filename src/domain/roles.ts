export const ROLES = ['customer', 'boutique', 'admin'] as const;
export type Role = (typeof ROLES)[number];
