import { z } from 'zod';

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
