import { z } from 'zod';
import { idSchema } from '../id.ts';
import { listQuerySchema } from './admin-list.ts';

export const ALERT_KINDS = [
  'quote',
  'payment',
  'claim',
  'inquiry',
  'boutique',
  'dispute',
  'webhook',
  'provider',
  'mail',
] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export const ALERT_GROUPS = {
  customers: ['quote', 'claim', 'inquiry', 'boutique'],
  money: ['payment', 'dispute'],
  faults: ['webhook', 'provider', 'mail'],
} as const satisfies Record<string, AlertKind[]>;

export const alertQuerySchema = listQuerySchema.extend({
  show: z.enum(['unread']).optional(),
  about: z.enum(['customers', 'money', 'faults']).optional(),
});

export const alertSchema = z.object({
  id: z.string(),
  kind: z.enum(ALERT_KINDS),
  title: z.string(),
  detail: z.string(),
  /** The screen that shows its item. */
  path: z.string(),
  /** Of the account that it concerns. */
  name: z.string().nullable(),
  /** By the admin who asks. */
  isRead: z.boolean(),
  createdAt: z.iso.datetime(),
});

export const readAlertsSchema = z.union([
  z.object({ id: idSchema, isRead: z.boolean() }),
  z.object({ upTo: z.iso.datetime().describe('The time of the newest alert that was on show') }),
]);

export type AlertQuery = z.infer<typeof alertQuerySchema>;
export type Alert = z.infer<typeof alertSchema>;
export type ReadAlerts = z.infer<typeof readAlertsSchema>;
