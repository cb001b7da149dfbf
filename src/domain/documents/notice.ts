import { z } from 'zod';
import { idSchema } from '../id.ts';

/** Something the house tells her, such as that her trial is ending. */
export const noticeSchema = z.object({
  kind: z.string(),
  title: z.string(),
  body: z.string(),
  /** The page it leads to. */
  path: z.string(),
  sentAt: z.iso.datetime(),
  isRead: z.boolean().default(false),
});

export type Notice = z.infer<typeof noticeSchema>;

/** Prefixed, so that no choice of id can land on another kind of record. */
export const noticeIdSchema = idSchema.startsWith('notice-');
export const MAX_NOTICES_MARKED = 100;
