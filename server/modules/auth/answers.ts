import { z } from '@hono/zod-openapi';
import { accountSchema, signedInSchema } from '../../../src/domain/api/account.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { shownEmail } from './no-email.ts';
import { SUSPENDED_CODE } from './suspension.ts';

export const newSessionSchema = signedInSchema.extend({
  token: z.string().describe('For Authorization: Bearer'),
});
export type NewSession = z.infer<typeof newSessionSchema>;

const failureSchema = z.object({ code: z.string(), message: z.string() });

/** The body of better-auth's answer. A failure is thrown in our shape. */
export async function bodyOf(pending: Promise<Response>): Promise<unknown> {
  const response = await pending;
  if (response.ok) return response.json();
  const { code, message } = failureSchema.safeParse(await response.json().catch(() => null)).data ?? {};
  if (code === 'INVALID_EMAIL_OR_PASSWORD') {
    throw new HttpError('wrong-credentials', 'That email and password do not match an account.');
  }
  if (code === SUSPENDED_CODE && message) throw new HttpError('suspended', message);
  if (code?.startsWith('USER_ALREADY_EXISTS')) throw emailTaken();
  if (response.status === 400 && message) throw new HttpError('invalid-request', message);
  throw new Error(`better-auth answered ${response.status} ${code}: ${message}`);
}

export async function newSessionOf(pending: Promise<Response>): Promise<NewSession> {
  const { user, token } = newSessionSchema.parse(await bodyOf(pending));
  return { user: shownAccount(user), token };
}

export function shownAccount(user: unknown): NewSession['user'] {
  const account = accountSchema.parse(user);
  return { ...account, email: shownEmail(account.email) };
}

export function emailTaken(): HttpError {
  return new HttpError('email-taken', 'An account with this email already exists. Please sign in instead.');
}
