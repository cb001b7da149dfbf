import { z } from 'zod';

/** What a plan limits. A render is a new design made by Generate; a change request is an edit by text. */
export const USES = ['render', 'change-request', 'hi-res-export', 'video'] as const;
export type Use = (typeof USES)[number];

const count = z.number().int().min(0).default(0);

/** One calendar month of an account's use, as the server counted it. */
export const usageSchema = z.object({
  month: z.string().regex(/^\d{4}-\d{2}$/),
  counts: z.object({ render: count, 'change-request': count, 'hi-res-export': count, video: count }),
  /** The keys of the latest commands counted, so that a device can tell which of its own are included. */
  latestKeys: z.array(z.string()).default([]),
});

export type Usage = z.infer<typeof usageSchema>;

/** Months turn in UTC, so that every device and the server mean the same one. */
export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

export function usageId(month: string): string {
  return `usage-${month}`;
}

export function noUsage(month: string): Usage {
  return usageSchema.parse({ month, counts: {} });
}
