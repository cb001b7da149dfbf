import { z } from 'zod';
import { INQUIRY_KINDS, MAX_INQUIRY_LENGTH } from '../forms/inquiry.ts';
import { idSchema } from '../id.ts';
import { listQuerySchema } from './admin-list.ts';

export const INQUIRY_STATUSES = ['new', 'answered', 'closed'] as const;
export const MAX_INVITATIONS = 500;

/** `by-hand` where the server has no mail set, so staff sent it themselves. */
export const DELIVERIES = ['mail', 'by-hand'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const inquiryQuerySchema = listQuerySchema.extend({
  status: z.enum(INQUIRY_STATUSES).optional(),
  kind: z.enum(INQUIRY_KINDS).optional(),
});

export const inquiryRowSchema = z.object({
  id: z.string(),
  kind: z.enum(INQUIRY_KINDS),
  topic: z.string().describe('As the form worded it'),
  name: z.string(),
  email: z.string(),
  organisation: z.string(),
  message: z.string(),
  status: z.string(),
  createdAt: z.iso.datetime(),
});

export const inquiryDetailSchema = inquiryRowSchema.extend({
  answers: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      delivery: z.enum(DELIVERIES),
      by: z.string().nullable(),
      createdAt: z.iso.datetime(),
    }),
  ),
});

export const inquiryAnswerSchema = z.object({
  id: idSchema.describe('Made up by the sender. Sending it again repeats nothing.'),
  text: z
    .string()
    .trim()
    .min(1, 'Please write an answer.')
    .max(MAX_INQUIRY_LENGTH, `An answer can have at most ${MAX_INQUIRY_LENGTH} characters.`),
});

export const inquiryStatusSchema = z.object({ status: z.enum(['new', 'closed']) });

export const waitlistQuerySchema = listQuerySchema.extend({
  status: z.enum(['waiting', 'invited']).optional(),
});

const detail = z.string().nullable();

export const waitlistRowSchema = z.object({
  id: z.string().describe('Her address'),
  place: z.number().int(),
  offerUsd: z.number().nullable(),
  fullName: detail,
  weddingDate: detail,
  phone: detail,
  location: detail,
  preferredStyle: detail,
  additionalNotes: detail,
  referralSource: z.string(),
  hasAccount: z.boolean(),
  invitedAt: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
});

export const invitationSchema = z.object({
  places: z.array(z.number().int().min(1)).min(1).max(MAX_INVITATIONS),
});

export const invitedSchema = z.object({
  invited: z.number().int().describe('Leaves out whoever was invited in the last hour'),
  delivery: z.enum(DELIVERIES),
});

/** The places of those who have waited longest with no invitation. */
export const nextInLineSchema = z.object({ places: z.array(z.number().int()) });

export type InquiryQuery = z.infer<typeof inquiryQuerySchema>;
export type InquiryRow = z.infer<typeof inquiryRowSchema>;
export type InquiryDetail = z.infer<typeof inquiryDetailSchema>;
export type InquiryAnswer = z.infer<typeof inquiryAnswerSchema>;
export type WaitlistQuery = z.infer<typeof waitlistQuerySchema>;
export type WaitlistRow = z.infer<typeof waitlistRowSchema>;
export type Invited = z.infer<typeof invitedSchema>;
