import { z } from 'zod';
import { PLAN_IDS } from '../plans.ts';
import { listQuerySchema } from './admin-list.ts';
import { wholeNumber } from './typed-fields.ts';

export const WAIT_KINDS = ['support', 'quote', 'delivery'] as const;
export type WaitKind = (typeof WAIT_KINDS)[number];

/** Every plan is promised an answer within a day. */
export const PROMISED_SUPPORT_HOURS = 24;
export const RECORD_DAYS = 90;

const planSchema = z.enum(PLAN_IDS);

/** Hours to an answer. For delivery, days ahead of the date that she was promised. */
export const targetsSchema = z
  .object({
    support: z.record(planSchema, wholeNumber(1, PROMISED_SUPPORT_HOURS)),
    quote: z.record(planSchema, wholeNumber(1, 336)),
    delivery: z.record(planSchema, wholeNumber(0, 60)),
  })
  .superRefine((targets, context) => {
    for (const kind of WAIT_KINDS) {
      PLAN_IDS.forEach((plan, index) => {
        const extra = targets[kind][plan] - targets[kind][PLAN_IDS[index - 1] ?? plan];
        if (kind === 'delivery' ? extra < 0 : extra > 0)
          context.addIssue({
            code: 'custom',
            path: [kind, plan],
            message: 'A higher plan cannot wait longer',
          });
      });
    }
  });

export const targetReportSchema = z.object({
  targets: targetsSchema,
  /** Of the waits that ended in the last RECORD_DAYS, and those that are late now. */
  record: z.array(
    z.object({ kind: z.enum(WAIT_KINDS), plan: planSchema, met: z.number().int(), total: z.number().int() }),
  ),
});

export const waitQuerySchema = listQuerySchema.extend({
  show: z.enum(['pressing', 'late']).optional().describe('`pressing` is late or nearly so'),
  kind: z.enum(WAIT_KINDS).optional(),
});

export const waitSchema = z.object({
  id: z.string(),
  kind: z.enum(WAIT_KINDS),
  title: z.string(),
  name: z.string(),
  plan: planSchema,
  standing: z.enum(['late', 'nearly', 'in-time']),
  /** The screen that shows its item. */
  path: z.string(),
  createdAt: z.iso.datetime(),
  dueAt: z.iso.datetime(),
});

export type Targets = z.infer<typeof targetsSchema>;
export type TargetReport = z.infer<typeof targetReportSchema>;
export type WaitQuery = z.infer<typeof waitQuerySchema>;
export type Wait = z.infer<typeof waitSchema>;
