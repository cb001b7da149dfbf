import { z } from 'zod';

export const MAX_DAILY_CAP = 1_000_000;
export const DAYS_REPORTED = 30;

const count = z.number().int().min(0);

/** Provider calls a day. 0 stops them. */
export const dailyCapSchema = z.strictObject({ cap: count.max(MAX_DAILY_CAP) });

const daySchema = z.object({
  /** In UTC. */
  day: z.iso.date(),
  /** Those that the provider may have charged for, which are what the cap counts. */
  billable: count,
  made: count,
  failed: count,
  inputTokens: count,
  outputTokens: count,
});

const failureSchema = z.object({
  cause: z.string(),
  calls: count,
  /** Of the latest. */
  at: z.iso.datetime(),
  detail: z.string().nullable(),
});

export const photorealReportSchema = z.object({
  provider: z.object({ name: z.string(), model: z.string().nullable() }).nullable(),
  cap: count,
  usedToday: count,
  waiting: count,
  running: count,
  /** Those with any call, newest first. */
  days: z.array(daySchema),
  /** Over the same days, commonest first. */
  failures: z.array(failureSchema),
});

export type PhotorealReport = z.infer<typeof photorealReportSchema>;
