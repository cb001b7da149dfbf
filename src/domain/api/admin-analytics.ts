import { z } from 'zod';
import { CURRENCY_CODES } from '../money.ts';

export const PERIODS = ['week', 'month', 'quarter', 'year'] as const;
export const FUNNEL_STAGES = ['joined', 'designed', 'quoted', 'ordered', 'paid'] as const;
export const COUNTED_OPTIONS = ['category', 'silhouette', 'neckline', 'sleeves', 'fabric', 'colour'] as const;

export const analyticsQuerySchema = z.object({
  period: z.enum(PERIODS).default('month').describe('7 days, 30 days, 13 weeks or 12 months, up to now'),
});

const count = z.number().int();
const series = z.array(count).describe('One for each of `starts`');

export const analyticsSchema = z.object({
  step: z.enum(['day', 'week', 'month']),
  starts: z.array(z.iso.date()).describe('The first day of each step, in UTC'),
  signUps: series,
  designs: series,
  untallied: count.describe('Designs that have yet to be counted, as just after an upgrade'),
  funnel: z
    .record(z.enum(FUNNEL_STAGES), count)
    .describe('Of the accounts made in the period, those that have come at least so far'),
  revenue: z
    .array(z.object({ currency: z.enum(CURRENCY_CODES), received: series, refunded: series }))
    .describe('In minor units. A refund falls on the day that it was made'),
  options: z.record(z.enum(COUNTED_OPTIONS), z.array(z.object({ label: z.string(), count }))),
});

export type Period = (typeof PERIODS)[number];
export type CountedOption = (typeof COUNTED_OPTIONS)[number];
export type Analytics = z.infer<typeof analyticsSchema>;
