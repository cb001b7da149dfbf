import { z } from 'zod';
import { MAX_PASSWORD_LENGTH } from './account.ts';

/** What she types to delete an account that has no password. */
export const DELETION_WORD = 'delete';

export const accountDeletionSchema = z.object({
  password: z.string().max(MAX_PASSWORD_LENGTH).optional(),
  /** For an account with no password. */
  confirmation: z.string().max(100).optional(),
});

export type AccountDeletion = z.infer<typeof accountDeletionSchema>;

export function isDeletionWord(typed = ''): boolean {
  return (
    typed
      .replace(/["“”'‘’.]/g, '')
      .trim()
      .toLowerCase() === DELETION_WORD
  );
}
