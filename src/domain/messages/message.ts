import { z } from 'zod';
import { storedPictureSchema } from '../documents/stored-picture.ts';
import { idSchema } from '../id.ts';
import { countSchema, threadIdSchema } from './thread.ts';

export const MAX_MESSAGE_LENGTH = 4000;
export const MAX_MESSAGE_PICTURES = 4;
const PREVIEW_LENGTH = 160;

export const EMPTY_MESSAGE = 'Please write a message, or add a picture.';
export const TOO_MANY_PICTURES = `A message can have up to ${MAX_MESSAGE_PICTURES} pictures. Send the rest in another.`;

export const messageIdSchema = idSchema.startsWith('message-');
export const messageTextSchema = z
  .string()
  .trim()
  .max(
    MAX_MESSAGE_LENGTH,
    `A message can have up to ${MAX_MESSAGE_LENGTH.toLocaleString('en-GB')} characters.`,
  );
export const messagePictureSchema = storedPictureSchema.pick({ hash: true, width: true, height: true });

/** Never changed once it is written. */
export const messageSchema = z.object({
  threadId: threadIdSchema,
  /** From 1, in the order in which the server took them. No device's clock has a say. */
  number: countSchema,
  by: z.enum(['bride', 'staff']),
  text: z.string(),
  pictures: z.array(messagePictureSchema),
  sentAt: z.number(),
});

export type Message = z.infer<typeof messageSchema>;
export type MessagePicture = z.infer<typeof messagePictureSchema>;

export function saysSomething({ message, pictures }: { message: string; pictures: unknown[] }): boolean {
  return message.trim() !== '' || pictures.length > 0;
}

/** One line that stands for a message in a list or a notice. */
export function previewOf({ text, pictures }: Pick<Message, 'text' | 'pictures'>): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  if (characters.length === 0) return pictures.length === 1 ? 'A picture' : `${pictures.length} pictures`;
  return characters.slice(0, PREVIEW_LENGTH).join('') + (characters.length > PREVIEW_LENGTH ? '…' : '');
}
