import { z } from 'zod';
import { idSchema } from '../id.ts';
import { hashSchema, storedPictureSchema } from './stored-picture.ts';

const WORKING_PHASES = ['queued', 'analyzing', 'generating-front', 'generating-back'] as const;
const FINISH_PHASES = [...WORKING_PHASES, 'complete', 'failed', 'cancelled'] as const;

const finishedSideSchema = z.object({
  picture: storedPictureSchema,
  /** The drawing that it was made from. */
  guide: hashSchema,
  /** By the server, for a free plan. The clean picture takes its place when she upgrades. */
  isWatermarked: z.boolean(),
  /** Her own face was blended back in. */
  hasOwnFace: z.boolean(),
  /** All that the provider was told. */
  prompt: z.string(),
  provider: z.string(),
});

/** The photoreal pictures of one version, and how the latest request for them stands. */
export const finishSchema = z.object({
  designId: idSchema,
  versionId: idSchema,
  /** The photo that the design was on. Null for a figure. */
  photoId: idSchema.nullable(),
  /** The key of the latest request, so that a device can tell when its own has been heard. */
  requestKey: idSchema,
  phase: z.enum(FINISH_PHASES),
  /** A `FinishError`, once it has failed. */
  error: z.string().nullable(),
  /** The next request will not take a change request. */
  isRetryIncluded: z.boolean(),
  front: finishedSideSchema.nullable(),
  back: finishedSideSchema.nullable(),
});

/** Her latest word on sending her photo away. `providerId` is null once she has withdrawn. */
export const finishConsentSchema = z.object({ providerId: idSchema.nullable(), at: z.iso.datetime() });

export const FINISH_CONSENT_ID = 'consent-finish';

export function finishConsentId(clientId: string | null): string {
  return clientId === null ? FINISH_CONSENT_ID : `${FINISH_CONSENT_ID}-${clientId.slice(-48)}`;
}

export type FinishedSide = z.infer<typeof finishedSideSchema>;
export type Finish = z.infer<typeof finishSchema>;
export type FinishConsent = z.infer<typeof finishConsentSchema>;

/** Two of these and the prefix fit an id. Ours are shorter. */
const ID_PART = 28;

/** Each version has its own record, so a late result for an older one cannot replace a newer. */
export function finishId({ designId, versionId }: Pick<Finish, 'designId' | 'versionId'>): string {
  return `finish-${designId.slice(-ID_PART)}-${versionId.slice(-ID_PART)}`;
}

export function isBeingFinished({ phase }: Pick<Finish, 'phase'>): boolean {
  return WORKING_PHASES.some((working) => working === phase);
}
