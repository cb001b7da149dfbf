import { z } from 'zod';
import type { DesignData } from '../documents/design.ts';
import { hashSchema } from '../documents/stored-picture.ts';
import { idSchema } from '../id.ts';
import { boxSchema, VIEWS } from '../picture.ts';

/** What the first call does. The second always makes the other side from it. */
export const FINISH_ACTIONS = ['edit', 'edit-with-inspiration', 'background'] as const;
export type FinishAction = (typeof FINISH_ACTIONS)[number];

/** Our own drawing of one side. */
const guideSchema = z.strictObject({
  hash: hashSchema,
  /** Where her face is in it. Null if there is none to put back: on a figure, from behind or under a veil. */
  face: boxSchema.nullable(),
});

export type Guide = z.infer<typeof guideSchema>;

const version = { designId: idSchema, versionId: idSchema };

/** Makes the sides that the version lacks. What it shows and says is read from the stored design. */
export const requestFinishSchema = z.strictObject({
  type: z.literal('request-finish'),
  ...version,
  action: z.enum(FINISH_ACTIONS),
  /** The side that she edited, which is made first. */
  view: z.enum(VIEWS),
  guides: z.strictObject({ front: guideSchema, back: guideSchema }),
  /** Replaces a finish that is complete. Without it, asking twice costs nothing. */
  again: z.boolean().default(false),
});

export const cancelFinishSchema = z.strictObject({ type: z.literal('cancel-finish'), ...version });

/** Agrees to the provider with this id. Null withdraws, which cancels her jobs. */
export const setFinishConsentSchema = z.strictObject({
  type: z.literal('set-finish-consent'),
  providerId: idSchema.nullable(),
  /** Each of a boutique's clients agrees for herself. */
  clientId: idSchema.optional(),
});

/** The key of the usage command that includes a finish of this version, if a render or text edit made it. */
export function includedFinishKey(
  design: Pick<DesignData, 'versions'> & { id: string },
  versionId: string,
): string {
  return design.versions[0]?.id === versionId ? `render-${design.id}` : `change-request-${versionId}`;
}
