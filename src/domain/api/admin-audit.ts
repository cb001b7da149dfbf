import { z } from 'zod';
import { idSchema } from '../id.ts';
import { listQuerySchema } from './admin-list.ts';

export const auditQuerySchema = listQuerySchema.extend({
  kind: z.enum(['changes', 'views', 'exports']).optional(),
  subjectId: idSchema.optional().describe('The account that it was done to'),
});

/** `name` is null once the account has been deleted. */
const personSchema = z.object({ id: z.string(), name: z.string().nullable(), email: z.string() });

export const auditRowSchema = z.object({
  id: z.string(),
  action: z.string(),
  actor: personSchema.nullable().describe('Null for the command line'),
  subject: personSchema.nullable(),
  detail: z.record(z.string(), z.unknown()),
  createdAt: z.iso.datetime(),
});

export type AuditQuery = z.infer<typeof auditQuerySchema>;
export type AuditRow = z.infer<typeof auditRowSchema>;
