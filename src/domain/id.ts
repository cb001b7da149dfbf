import { z } from 'zod';

const ALPHABET = 'abcdefghjkmnpqrstuvwxyz123456789';

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'Expected 1 to 64 letters, digits, - or _');

/** Five random bits a character. Unlike `crypto.randomUUID`, this also works on a plain-HTTP address. */
export function newId(length = 20): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}
