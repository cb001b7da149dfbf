import { z } from 'zod';
import { SUPPLIES } from '../cut/cloths.ts';
import {
  BACKS,
  CAPES,
  CATEGORIES,
  CLOSURES,
  FABRICS,
  GLOVES,
  NECKLINES,
  SILHOUETTES,
  SKIRT_TREATMENTS,
  SLEEVE_SHAPES,
  TRIM_KINDS,
  WAISTS,
} from '../gown/gown.ts';

export const EXTRAS = ['train', 'slit', 'pockets', 'overskirt', 'veil', 'headscarf'] as const;
export type Extra = (typeof EXTRAS)[number];

/** The range of each kind of figure. Cents are American. */
export const LIMITS = {
  cents: { min: 0, max: 1_000_000 },
  rate: { min: 100, max: 1_000_000 },
  hours: { min: 0, max: 500 },
  pace: { min: 1, max: 500 },
  days: { min: 0, max: 365 },
  percent: { min: 0, max: 100 },
  share: { min: 0, max: 75 },
} as const;
export type Measure = keyof typeof LIMITS;

const figure = (measure: Measure): z.ZodNumber =>
  z.number().min(LIMITS[measure].min).max(LIMITS[measure].max);
const [cents, hours, days] = [figure('cents').int(), figure('hours'), figure('days').int()];

/** Every table is keyed by the catalogue's own options, so a new option cannot go without a price. */
export const priceBookSchema = z.object({
  fabrics: z.record(
    z.enum(FABRICS),
    z.object({ centsPerMetre: cents, sourcingDays: days, isPremium: z.boolean() }),
  ),
  supplies: z.record(z.enum(SUPPLIES), cents),
  /** For a square metre fully covered, or for one bow or belt. */
  trims: z.record(z.enum(TRIM_KINDS), z.object({ cents, hours })),
  notionsCents: cents,
  hourlyCents: figure('rate').int(),
  /** Cutting and sewing, for each metre of any cloth. */
  hoursPerMetre: hours,
  hours: z.object({
    category: z.record(z.enum(CATEGORIES), hours),
    silhouette: z.record(z.enum(SILHOUETTES), hours),
    neckline: z.record(z.enum(NECKLINES), hours),
    sleeveShape: z.record(z.enum(SLEEVE_SHAPES), hours),
    waist: z.record(z.enum(WAISTS), hours),
    back: z.record(z.enum(BACKS), hours),
    closure: z.record(z.enum(CLOSURES), hours),
    treatment: z.record(z.enum(SKIRT_TREATMENTS), hours),
    cape: z.record(z.enum(CAPES), hours),
    gloves: z.record(z.enum(GLOVES), hours),
    extra: z.record(z.enum(EXTRAS), hours),
  }),
  /** How far the range reaches to each side of the sum. */
  spreadPercent: figure('share').int(),
  /** Before work starts: the queue, her measurements and her approval. */
  queueDays: days,
  hoursPerWeek: figure('pace'),
  shippingDays: days,
  /** How long before her date a gown should arrive. */
  fittingDays: days,
  rushFeePercent: figure('percent').int(),
  /** The share of queueing and making that rush saves. With 0, rush is not offered. */
  rushSavesPercent: figure('share').int(),
});

export type PriceBook = z.infer<typeof priceBookSchema>;

export const PRICE_BOOK_PATH = '/api/v1/price-book';

/** Revision 0 is the book that ships with the software. */
export const priceBookEditionSchema = z.object({ revision: z.number().int().min(0), book: priceBookSchema });
export type PriceBookEdition = z.infer<typeof priceBookEditionSchema>;

export const staffPriceBookSchema = priceBookEditionSchema.extend({
  saved: z.object({ at: z.string(), by: z.string().nullable() }).nullable(),
});
export type StaffPriceBook = z.infer<typeof staffPriceBookSchema>;
