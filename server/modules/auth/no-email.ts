import { newId } from '../../../src/domain/id.ts';

const NO_EMAIL = '@no-email.invalid';

/** Every user row needs an address of its own, and Facebook may give none. Nothing is delivered to `.invalid`. */
export function placeholderEmail(): string {
  return newId().toLowerCase() + NO_EMAIL;
}

export function shownEmail(stored: string): string {
  return stored.endsWith(NO_EMAIL) ? '' : stored;
}
