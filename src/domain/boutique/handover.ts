import { z } from 'zod';
import { idSchema, newId } from '../id.ts';

/** Counted from when the server has the link. */
export const HANDOVER_DAYS = 3;

/** 32 characters of `newId` hold 160 random bits. */
const TOKEN_LENGTH = 32;

export const handoverTokenSchema = idSchema.length(TOKEN_LENGTH);

export function newHandoverToken(): string {
  return newId(TOKEN_LENGTH);
}

/** The token is in the fragment, so it reaches no request log and no `Referer`. */
export function handoverPath(token: string): string {
  return `/handover#${token}`;
}

/** The pull-only record of a link, under its client's id. */
export const handoverSchema = z.object({
  expiresAt: z.number().int(),
  /** When her account received the designs. */
  usedAt: z.number().int().nullable(),
});

/** `tokenHash` is the token's SHA-256, in hex. */
export function handoverId(tokenHash: string): string {
  return `handover-${tokenHash.slice(0, 32)}`;
}
