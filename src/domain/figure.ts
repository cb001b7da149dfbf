import { z } from 'zod';

export const FIGURE_HEIGHT_CM = { min: 145, max: 195 } as const;
export const FIGURE_US_SIZE = { min: 0, max: 30 } as const;

/** Offered as swatches, deepest to lightest. */
export const SKIN_TONES = [
  { label: 'Deep', hex: '#4E3226' },
  { label: 'Rich', hex: '#6F4631' },
  { label: 'Brown', hex: '#925F41' },
  { label: 'Tan', hex: '#B27C56' },
  { label: 'Olive', hex: '#C5966E' },
  { label: 'Golden', hex: '#D6A884' },
  { label: 'Light', hex: '#E3BA9E' },
  { label: 'Fair', hex: '#EDCDB8' },
] as const;

/** What stands in for her when she has no photo to hand. */
export const figureSchema = z.object({
  heightCm: z.number().min(FIGURE_HEIGHT_CM.min).max(FIGURE_HEIGHT_CM.max),
  usSize: z.number().int().min(FIGURE_US_SIZE.min).max(FIGURE_US_SIZE.max),
  skinHex: z.string().regex(/^#[0-9A-Fa-f]{6}$/),
});

export type Figure = z.infer<typeof figureSchema>;

export const DEFAULT_FIGURE: Figure = { heightCm: 168, usSize: 8, skinHex: '#C5966E' };
