import { z } from 'zod';
import { MAX_MESSAGE_LENGTH } from '../documents/draft.ts';
import { storedPictureSchema } from '../documents/stored-picture.ts';
import { gownSchema } from '../gown/gown.ts';
import { idSchema } from '../id.ts';

export const MAX_NOTE_LENGTH = 2000;
/** Minor units. The most that Stripe takes at once, and within PostgreSQL's integer. */
export const MAX_SUM = 99_999_999;

/** Prefixed, so that no choice of id can land on another kind of record. */
export const quoteIdSchema = idSchema.startsWith('quote-');
export const orderIdSchema = idSchema.startsWith('order-');

export const daySchema = z.iso.date('Expected a day of the calendar, as YYYY-MM-DD');
export const sumSchema = z.number().int().min(0).max(MAX_SUM);
export const noteSchema = z
  .string()
  .trim()
  .max(MAX_NOTE_LENGTH, `A note can have at most ${MAX_NOTE_LENGTH} characters.`);
export const reasonSchema = noteSchema.min(1, 'Please add a few words.');

export const MAX_ADDRESS_LINE_LENGTH = 120;
const line = z.string().trim().max(MAX_ADDRESS_LINE_LENGTH);

/** Many countries have no region or postcode. */
export const addressSchema = z.object({
  name: line.min(1, 'Please give the name of whoever receives it.'),
  line1: line.min(1, 'Please give the street address.'),
  line2: line,
  city: line.min(1, 'Please give the town or city.'),
  region: line,
  postcode: line,
  country: z.string().regex(/^[A-Z]{2}$/, 'Expected a two-letter country code, such as SG'),
  phone: line,
});

export const ORDER_VIEWS = ['front', 'side', 'back'] as const;
export type OrderView = (typeof ORDER_VIEWS)[number];

/** A copy of one version. Nothing that she does to the design afterwards reaches it. */
export const frozenDesignSchema = z.object({
  designId: idSchema,
  versionId: idSchema,
  title: z.string().trim().min(1).max(200),
  /** What she asked for, in her own words. */
  words: z.string().max(2 * MAX_MESSAGE_LENGTH),
  /** Those of them that were not understood, which the maker should read. */
  unknownWords: z.array(z.string().max(MAX_MESSAGE_LENGTH)).max(200).optional(),
  gown: gownSchema,
  pictures: z.object({
    front: storedPictureSchema.nullable(),
    side: storedPictureSchema.nullable(),
    back: storedPictureSchema.nullable(),
  }),
});

/** A boutique may ask on a client's behalf. Then either of them pays. */
export const partiesSchema = z.object({
  clientId: idSchema.nullable(),
  payer: z.enum(['account', 'client']),
  /** The boutique and its client, as they were named in the request. */
  onBehalf: z.object({ shop: z.string(), name: z.string(), contact: z.string() }).optional(),
});

export const ACTORS = ['bride', 'staff', 'system'] as const;
export type Actor = (typeof ACTORS)[number];

export const timelineEntrySchema = z.object({
  /** The id of the request that made it, by which a repeat is known. */
  id: z.string(),
  at: z.number().int(),
  by: z.enum(ACTORS),
  event: z.string(),
  /** Such as "Deposit of $640 received". */
  title: z.string(),
  /** What she or staff wrote with it. */
  note: z.string(),
});

export type Address = z.infer<typeof addressSchema>;
export type FrozenDesign = z.infer<typeof frozenDesignSchema>;
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;
export type Stamp = Pick<TimelineEntry, 'id' | 'at' | 'by'>;

/** Whose turn it is. */
export type Turn = 'bride' | 'staff' | 'nobody';

/** A step that the rules do not allow. The message is for whoever tried it. */
export class StepRefused extends Error {}

export function refuseUnless(condition: unknown, message: string): asserts condition {
  if (!condition) throw new StepRefused(message);
}

export function addressLines({
  name,
  line1,
  line2,
  city,
  region,
  postcode,
  country,
  phone,
}: Address): string[] {
  const town = [city, region, postcode].filter(Boolean).join(' ');
  const countryName = new Intl.DisplayNames('en', { type: 'region' }).of(country) ?? country;
  return [name, line1, line2, town, countryName, phone].filter(Boolean);
}
