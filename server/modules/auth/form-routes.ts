import { HttpError } from '../../platform/http/http-error.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { json } from '../../platform/http/openapi.ts';
import type { Settings } from '../../platform/settings.ts';
import { newSessionSchema } from './answers.ts';

/** What the routes that take one of sign-in's forms have in common. */
export const tags = ['Accounts'];
export const middleware = limitBody(16 * 1024);
export const FORM_ERRORS = [
  'invalid-request',
  'foreign-origin',
  'too-large',
  'unsupported-type',
  'too-many-requests',
] as const;
export const ACCOUNT_FORM_ERRORS = [...FORM_ERRORS, 'not-signed-in', 'wrong-account'] as const;

export const newSession = json(
  'Signed in. The same session is also set as an HttpOnly cookie',
  newSessionSchema,
);

export function requireMail({ SMTP_URL }: Settings): void {
  if (!SMTP_URL)
    throw new HttpError('not-set-up', 'This site does not send email. Please contact us for help.');
}
