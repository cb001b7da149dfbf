import { z } from 'zod';
import { commentSchema, LINK_PURPOSES, MAX_CIRCLE_GOWNS, MAX_NAME_LENGTH } from '../documents/link.ts';
import { gownSchema } from '../gown/gown.ts';

export const MAX_COMMENT_LENGTH = 500;

/** Pictures are addresses on our server. They stop opening when the link does. */
const shownGownSchema = z.object({
  position: z.number().int(),
  gown: gownSchema,
  front: z.string(),
  back: z.string().nullable(),
  /** The swatch that `gown.pattern` names, for trying the gown on. */
  pattern: z.string().nullable(),
});

/** What one browser has said. No guest is shown another's. */
export const answerSchema = z.object({
  name: z.string(),
  vote: z.number().int().nullable(),
  comments: z.array(commentSchema),
});

/** All that a link shows to whoever has it. */
export const openedLinkSchema = z.object({
  purpose: z.enum(LINK_PURPOSES),
  caption: z.string(),
  /** Her first name, which only her circle is told. */
  host: z.string().nullable(),
  onForm: z.boolean(),
  expiresAt: z.number().int().nullable(),
  gowns: z.array(shownGownSchema).min(1),
  answer: answerSchema,
});

const name = z.string().trim().max(MAX_NAME_LENGTH, `A name can have at most ${MAX_NAME_LENGTH} characters.`);
const gown = z
  .number()
  .int()
  .min(0)
  .max(MAX_CIRCLE_GOWNS - 1)
  .nullable();

/** A null `gown` takes the vote back. */
export const voteSchema = z.strictObject({ name, gown });

export const newCommentSchema = z.strictObject({
  name,
  gown,
  text: z
    .string()
    .trim()
    .min(1, 'Please write a comment first.')
    .max(MAX_COMMENT_LENGTH, `A comment can have at most ${MAX_COMMENT_LENGTH} characters.`),
});

export type ShownGown = z.infer<typeof shownGownSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type OpenedLink = z.infer<typeof openedLinkSchema>;
export type Vote = z.infer<typeof voteSchema>;
export type NewComment = z.infer<typeof newCommentSchema>;
