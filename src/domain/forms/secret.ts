export const SECRET_LENGTH = 32;

/** 128 random bits. `newId` would bring the schema library with it, which the public pages do without. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_LENGTH / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
