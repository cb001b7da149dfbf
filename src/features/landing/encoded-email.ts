import { emailFault } from '../../domain/forms/fields.ts';

/** Base64 of its UTF-8, since `btoa` alone throws at an address in another script. */
export function encodeEmail(email: string): string {
  return btoa(String.fromCharCode(...new TextEncoder().encode(email)));
}

/** Undefined unless it is an address, so that a made-up link cannot put a sentence of its own on our page. */
export function decodeEmail(encoded: string): string | undefined {
  try {
    // An unescaped + reaches us as a space.
    const bytes = Uint8Array.from(atob(encoded.replaceAll(' ', '+')), (byte) => byte.charCodeAt(0));
    const email = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return emailFault(email) ? undefined : email;
  } catch {
    return undefined;
  }
}
