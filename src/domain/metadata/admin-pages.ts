import type { Row } from './pages.ts';

export const ADMIN_PAGES: Record<string, Row> = {
  '/admin': ['Admin', 'What is waiting for staff.', 'staff'],
  '/admin/quotes': ['Quotes', 'Requests for quotes, and their answers.', 'staff'],
  '/admin/orders': ['Orders', 'Orders, from deposit to delivery.', 'staff'],
  '/admin/production': ['Production', 'Each gown by its stage.', 'staff'],
  '/admin/support': ['Support Queue', 'Conversations, and who is waiting.', 'staff'],
  '/admin/manufacturers': ['Manufacturers', 'Makers and their load.', 'staff'],
  '/admin/sla': ['SLA', 'Targets, and what is late.', 'staff'],
  '/admin/kiv': ['KIV', 'Dated follow-ups.', 'staff'],
  '/admin/notifications': ['Notifications', 'Alerts for staff.', 'staff'],
  '/admin/communications': ['Communications', 'Messages, templates and delivery.', 'staff'],
  '/admin/payments': ['Payments', 'Requests, payments and refunds.', 'staff'],
  '/admin/price-book': ['Price Book', 'What estimates are made from.', 'staff'],
  '/admin/users': ['Users', 'Accounts and their roles.', 'staff'],
  '/admin/boutiques': ['Boutiques', 'Shops and their applications.', 'staff'],
  '/admin/photoreal': ['Photoreal', "The image provider's use, failures and daily cap.", 'staff'],
  '/admin/analytics': ['Analytics', 'Sign-ups, designs and revenue.', 'staff'],
  '/admin/inquiries': ['Inquiries', 'What the forms have sent.', 'staff'],
  '/admin/waitlist': ['Waitlist', 'Who is waiting to be invited.', 'staff'],
  '/admin/audit': ['Audit Log', 'What staff have done.', 'staff'],
  '/admin/setup': ['First Admin', 'Become the first admin.', 'staff'],
};
