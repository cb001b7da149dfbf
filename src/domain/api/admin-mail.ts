import { z } from 'zod';
import { idSchema } from '../id.ts';
import type { PlaceholderRules } from '../mail/wording.ts';
import { listQuerySchema } from './admin-list.ts';
import { textOf } from './typed-fields.ts';

const count = z.number().int();

export const wordingSchema = z.object({
  subject: textOf('A subject', 150).min(1, 'Please give a subject'),
  body: textOf('A message', 5000).min(1, 'Please write the message'),
});

export const templateSchema = wordingSchema.extend({
  id: z.string(),
  label: z.string(),
  /** When it is sent. */
  occasion: z.string(),
  isEdited: z.boolean(),
  /** Each placeholder, with an example for the preview. */
  examples: z.record(z.string(), z.string()),
  required: z.array(z.string()),
  /** What is added to staff's words, whatever they are. */
  fixed: z.object({ code: z.string(), button: z.string(), footnote: z.string() }).partial(),
});

export const templateQuerySchema = listQuerySchema.extend({ show: z.enum(['edited']).optional() });

export const SEGMENTS = {
  everyone: 'Every account',
  free: 'On Free',
  pro: 'On Pro',
  premium: 'On Premium',
  ordered: 'Has an order',
  quoted: 'Has a quote but no order',
  boutiques: 'Boutiques',
  waitlist: 'The waitlist',
  'waitlist-only': 'On the waitlist, with no account',
} as const;
export type Segment = keyof typeof SEGMENTS;
export const segmentSchema = z.enum(Object.keys(SEGMENTS) as Segment[]);

export const CAMPAIGN_PLACEHOLDERS: PlaceholderRules = { allowed: ['name', 'brand'], required: [] };
/** For {name}, where the waitlist has none. */
export const NAMELESS = 'friend';

export const mailSetUpSchema = z.object({ canMail: z.boolean(), brand: z.string() });
/** How many would get a message sent now. */
export const audienceSchema = z.object({ count });

export const newCampaignSchema = wordingSchema.extend({ id: idSchema, segment: segmentSchema });

const campaignStatusSchema = z.enum(['sending', 'queued', 'stopped']);
export const campaignQuerySchema = listQuerySchema.extend({
  to: z.enum(['accounts', 'waitlist']).optional(),
});

export const mailStatusSchema = z.enum(['waiting', 'sent', 'failed', 'skipped']);

export const campaignSchema = newCampaignSchema.extend({
  status: campaignStatusSchema,
  expected: count,
  letters: count,
  notices: count,
  createdAt: z.iso.datetime(),
});

/** `delivery` counts the letters that the queue still remembers. */
export const campaignDetailSchema = campaignSchema.extend({
  delivery: z.partialRecord(mailStatusSchema, count),
});

export const deliveryQuerySchema = listQuerySchema.extend({ status: mailStatusSchema.optional() });

export const deliverySchema = z.object({
  id: z.string(),
  recipient: z.string(),
  kind: z.string(),
  status: mailStatusSchema,
  attempts: count,
  reason: z.string().nullable(),
  canRetry: z.boolean(),
  createdAt: z.iso.datetime(),
});

export type Template = z.infer<typeof templateSchema>;
export type TemplateQuery = z.infer<typeof templateQuerySchema>;
export type NewCampaign = z.infer<typeof newCampaignSchema>;
export type CampaignQuery = z.infer<typeof campaignQuerySchema>;
export type Campaign = z.infer<typeof campaignSchema>;
export type CampaignDetail = z.infer<typeof campaignDetailSchema>;
export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;
export type Delivery = z.infer<typeof deliverySchema>;
