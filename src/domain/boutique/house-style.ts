import { z } from 'zod';
import { MAX_TITLE_LENGTH } from '../documents/design.ts';
import type { Saved } from '../documents/synced-document.ts';
import { gownSchema } from '../gown/gown.ts';

/** A gown that the shop offers every client. It holds no picture, since one would show whoever wore it. */
export const houseStyleSchema = z.object({
  name: z.string().trim().min(1, 'Please name the style.').max(MAX_TITLE_LENGTH),
  gown: gownSchema,
});

export type HouseStyleData = z.infer<typeof houseStyleSchema>;
export type HouseStyle = Saved<HouseStyleData>;
