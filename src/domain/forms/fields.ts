// The public forms' rules are plain functions, so that the page and the server refuse in the same words.

export const MAX_EMAIL_LENGTH = 254;
export const MAX_PERSON_NAME_LENGTH = 100;

/** What is wrong with each faulty field, in words for her. */
export type Faults<Fields> = { [Name in keyof Fields]?: string | undefined };

export function firstFault(faults: Record<string, string | undefined>): string | undefined {
  return Object.values(faults).find(Boolean);
}

/** Addresses that differ only in case, or in the spaces and invisible marks that pasting brings, are one. */
export function normaliseEmail(typed: string): string {
  return typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase()
    .normalize();
}

export function emailFault(typed: string): string | undefined {
  const email = normaliseEmail(typed);
  if (!email) return 'Email is required';
  const isValid = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
  return (
    lengthFault('An email address', email, MAX_EMAIL_LENGTH) ??
    (isValid.test(email) && !/\p{Cc}/u.test(email) ? undefined : 'Please enter a valid email address')
  );
}

export function lengthFault(subject: string, text: string, limit: number): string | undefined {
  if (text.trim().length <= limit) return undefined;
  return `${subject} can have at most ${limit.toLocaleString('en-GB')} characters`;
}

export function choiceFault(choices: Record<string, string>, value: string): string | undefined {
  return Object.hasOwn(choices, value)
    ? undefined
    : `Please choose one of ${Object.keys(choices).join(', ')}`;
}
