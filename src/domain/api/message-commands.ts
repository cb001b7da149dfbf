import { z } from 'zod';
import { idSchema } from '../id.ts';
import {
  EMPTY_MESSAGE,
  MAX_MESSAGE_PICTURES,
  messageIdSchema,
  messagePictureSchema,
  messageTextSchema,
  saysSomething,
  TOO_MANY_PICTURES,
} from '../messages/message.ts';
import { countSchema, MAX_SUBJECT_LENGTH, SUPPORT_TOPICS, threadIdSchema } from '../messages/thread.ts';

const openingSchema = z.strictObject({
  topic: z.enum(SUPPORT_TOPICS),
  /** The topic's name stands in for a blank one. */
  subject: z.string().trim().max(MAX_SUBJECT_LENGTH),
  /** A boutique's client; null for her own. */
  clientId: idSchema.nullable(),
});

export type Opening = z.infer<typeof openingSchema>;

export const MESSAGE_COMMANDS = [
  z
    .strictObject({
      type: z.literal('send-message'),
      threadId: threadIdSchema,
      messageId: messageIdSchema,
      message: messageTextSchema,
      pictures: z.array(messagePictureSchema).max(MAX_MESSAGE_PICTURES, TOO_MANY_PICTURES),
      /** Opens a support thread if there is none with this id. An order's thread needs no opening. */
      opening: openingSchema.optional(),
    })
    .refine(saysSomething, EMPTY_MESSAGE),
  z.strictObject({
    type: z.literal('read-thread'),
    threadId: threadIdSchema,
    /** How many of staff's messages she has seen, so that one which arrived meanwhile stays unread. */
    seen: countSchema,
  }),
] as const;
