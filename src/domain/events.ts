import { z } from 'zod';
import { idSchema } from './id.ts';

export const MAX_EVENTS_PER_BATCH = 50;
export const MAX_EVENT_TEXT = 200;
export const MAX_EVENT_FIELDS = 12;
export const MAX_EVENT_BATCH_BYTES = 512 * 1024;

/** What each event says. None holds her words, a picture or a measurement. */
export interface EventData {
  photo_uploaded: { fileName: string; fileSize: number; fileType: string };
  design_method_selected: { method: string };
  design_started: { method: string; garmentType: string };
  design_completed: { designId: string; method: string; garmentType: string };
  first_design: { designId: string; promptLength: number; hasUploadedImage: boolean; garmentType: string };
  design_downloaded: { designId: string; view: string; size: string; watermarked: boolean };
  watermark_succeeded: { designId: string; attempts: number };
  watermark_fallback_used: { designId: string; reason: string };
  watermark_failed: { designId: string; reason: string; attempts: number };
  download_failed: { designId: string; reason: string };
}

export type EventName = keyof EventData;

const EVENT_NAMES = [
  'photo_uploaded',
  'design_method_selected',
  'design_started',
  'design_completed',
  'first_design',
  'design_downloaded',
  'watermark_succeeded',
  'watermark_fallback_used',
  'watermark_failed',
  'download_failed',
] as const satisfies EventName[];

const END_OF_YEAR_9999 = 253_402_300_799_999;

export const eventSchema = z.strictObject({
  /** Chosen by the device, so that a batch sent twice is stored once. */
  id: idSchema,
  name: z.enum(EVENT_NAMES),
  /** By the device's clock, in ms since 1970. */
  at: z.number().int().min(0).max(END_OF_YEAR_9999),
  data: z
    .record(z.string().max(40), z.union([z.string().max(MAX_EVENT_TEXT), z.number(), z.boolean()]))
    .refine((data) => Object.keys(data).length <= MAX_EVENT_FIELDS, `At most ${MAX_EVENT_FIELDS} fields`),
});

export const eventBatchSchema = z.strictObject({ events: z.array(eventSchema).max(MAX_EVENTS_PER_BATCH) });
export const eventReceiptSchema = z.object({ stored: z.number().int() });

export type JourneyEvent = z.infer<typeof eventSchema>;
