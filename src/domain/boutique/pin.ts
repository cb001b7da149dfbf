import { z } from 'zod';

export const PIN_ITERATIONS = 200_000;
export const PIN_HASH_BYTES = 32;

export const pinSchema = z.string().regex(/^\d{4,8}$/, 'A PIN has 4 to 8 digits.');

/** PBKDF2-SHA-256 of the PIN, in hex. The salt is used as text. A tablet checks a PIN against it offline. */
export const pinHashSchema = z.strictObject({
  salt: z.string().regex(/^\w{16,64}$/),
  iterations: z.number().int().min(100_000).max(2_000_000),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
});

export type PinHash = z.infer<typeof pinHashSchema>;
