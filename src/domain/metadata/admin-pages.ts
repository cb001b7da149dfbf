import type { Row } from './pages.ts';

export const ADMIN_PAGES: Record<string, Row> = {
  '/admin': ['Admin', 'What is waiting for staff.', 'staff'],
  '/admin/payments': ['Payments', 'Requests, payments and refunds.', 'staff'],
  '/admin/users': ['Users', 'Accounts and their roles.', 'staff'],
  '/admin/photoreal': ['Photoreal', "The image provider's use, failures and daily cap.", 'staff'],
  '/admin/setup': ['First Admin', 'Become the first admin.', 'staff'],
};
