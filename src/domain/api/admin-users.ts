import { z } from 'zod';
import { PLAN_IDS } from '../plans.ts';
import { ROLES } from '../roles.ts';
import { listQuerySchema } from './admin-list.ts';
import { reasonSchema } from './admin-payments.ts';

export const firstAdminSchema = z.object({ token: z.string().trim().min(1).max(200) });

export const userQuerySchema = listQuerySchema.extend({
  role: z.enum(ROLES).optional(),
  plan: z.enum(PLAN_IDS).optional(),
  status: z.enum(['active', 'suspended']).optional(),
});

export const userRowSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Empty if she signed in through a service that gave none. */
  email: z.string(),
  role: z.enum(ROLES),
  plan: z.enum(PLAN_IDS),
  suspendedAt: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
});

export const userDetailSchema = userRowSchema.extend({
  creditCents: z.number().int(),
  /** What staff have done to the account, latest first. `by` is null for the command line. */
  history: z.array(
    z.object({ id: z.string(), action: z.string(), by: z.string().nullable(), createdAt: z.iso.datetime() }),
  ),
});

export const roleChangeSchema = z.object({ role: z.enum(ROLES) });
export const planChangeSchema = z.object({ plan: z.enum(PLAN_IDS) });
export const suspensionSchema = z.object({ reason: reasonSchema });
export const resetLinkSchema = z.object({ url: z.string(), expiresAt: z.iso.datetime() });

export type UserRow = z.infer<typeof userRowSchema>;
export type UserDetail = z.infer<typeof userDetailSchema>;
export type ResetLink = z.infer<typeof resetLinkSchema>;
