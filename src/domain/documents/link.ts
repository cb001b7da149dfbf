import { z } from 'zod';
import { charactersOf } from '../characters.ts';
import { gownSchema } from '../gown/gown.ts';
import { idSchema } from '../id.ts';
import { hashSchema } from './stored-picture.ts';

export const MAX_CAPTION_LENGTH = 280;
export const MAX_NAME_LENGTH = 60;
export const MAX_CIRCLE_GOWNS = 6;
export const MAX_LINK_DAYS = 90;

const CAPTION_TOO_LONG = `A caption can have at most ${MAX_CAPTION_LENGTH} characters.`;

/** The id is all that guards a link, so it is long: 24 characters of `newId` hold 120 random bits. */
export const LINK_ID_LENGTH = 24;
export const linkIdSchema = idSchema.min(LINK_ID_LENGTH).max(48);

/** A 'share' shows one gown to anyone. A 'circle' asks for votes and comments on several. */
export const LINK_PURPOSES = ['share', 'circle'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

/** A version as it was when she shared it. Later edits to the design do not show. */
export const linkedGownSchema = z.object({
  designId: idSchema,
  versionId: idSchema,
  gown: gownSchema,
  front: hashSchema,
  back: hashSchema.nullable(),
});

/** Counted as she sees it, where an emoji is one character. The first bound only keeps the counting quick. */
const captionSchema = z
  .string()
  .trim()
  .max(8000, { error: CAPTION_TOO_LONG, abort: true })
  .refine(
    (text) => charactersOf(text, MAX_CAPTION_LENGTH + 1).length <= MAX_CAPTION_LENGTH,
    CAPTION_TOO_LONG,
  );

/** What she decides in making a link. */
export const linkTermsSchema = z.object({
  purpose: z.enum(LINK_PURPOSES),
  caption: captionSchema,
  /** Whom she made it for. Only she sees this. */
  label: z.string().trim().max(MAX_NAME_LENGTH),
  /** The pictures show the dress form, and not her. */
  onForm: z.boolean(),
  gowns: z.array(linkedGownSchema).min(1).max(MAX_CIRCLE_GOWNS),
});

/** `gown` is a position in the link's gowns, or null for a comment on them all. */
export const commentSchema = z.object({
  id: idSchema,
  name: z.string(),
  text: z.string(),
  gown: z.number().int().nullable(),
  at: z.number().int(),
});

/** A link and what has come of it, as the server tells its owner. */
export const linkSchema = linkTermsSchema.extend({
  linkId: linkIdSchema,
  expiresAt: z.number().int().nullable(),
  revoked: z.boolean(),
  /** How many browsers have opened it, other than hers. */
  views: z.number().int(),
  votes: z.array(z.object({ name: z.string(), gown: z.number().int() })),
  comments: z.array(commentSchema),
});

export type LinkedGown = z.infer<typeof linkedGownSchema>;
export type LinkTerms = z.infer<typeof linkTermsSchema>;
export type LinkComment = z.infer<typeof commentSchema>;
export type LinkData = z.infer<typeof linkSchema>;

/** Prefixed, so that no choice of id can land on another kind of record. */
export function linkRecordId(linkId: string): string {
  return `link-${linkId}`;
}

export function linkPath({ linkId, purpose }: Pick<LinkData, 'linkId' | 'purpose'>): string {
  return `/${purpose === 'share' ? 'shared' : 'feedback'}/${linkId}`;
}
