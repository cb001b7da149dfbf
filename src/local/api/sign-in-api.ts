import { z } from 'zod';
import { type Account, signedInSchema, signInSchema, signUpSchema } from '../../domain/api/account.ts';
import {
  addressSchema,
  awaitingConfirmationSchema,
  confirmCodeSchema,
  confirmLinkSchema,
  consentPageSchema,
  resetPasswordSchema,
  type SignInOptions,
  signInOptionsSchema,
  socialSignInSchema,
} from '../../domain/api/sign-in.ts';
import { postJson, read, sameOrigin, send } from './request.ts';
import { validate } from './validate.ts';

// A request that sets the cookie belongs inside `authenticate` (session/session.ts).

const signUpAnswerSchema = z.union([signedInSchema, awaitingConfirmationSchema]);

export async function requestSignInOptions(): Promise<SignInOptions> {
  return read(await send(sameOrigin, '/api/auth/options'), signInOptionsSchema);
}

/** Undefined if she must confirm her address first. */
export async function requestSignUp(form: unknown): Promise<Account | undefined> {
  const answer = await read(await post('sign-up/email', signUpSchema, form), signUpAnswerSchema);
  return 'user' in answer ? answer.user : undefined;
}

export function requestSignIn(form: unknown): Promise<Account> {
  return postForAccount('sign-in/email', signInSchema, form);
}

/** The provider's page, from which she comes back to `redirect`. */
export async function requestConsentPage(form: z.input<typeof socialSignInSchema>): Promise<string> {
  return (await read(await post('sign-in/social', socialSignInSchema, form), consentPageSchema)).url;
}

export function confirmByCode(form: unknown): Promise<Account> {
  return postForAccount('confirm-code', confirmCodeSchema, form);
}

export function confirmByLink(form: unknown): Promise<Account> {
  return postForAccount('confirm-link', confirmLinkSchema, form);
}

export async function resendConfirmation(email: string): Promise<void> {
  await post('resend-confirmation', addressSchema, { email });
}

export async function requestResetLink(form: unknown): Promise<void> {
  await post('request-password-reset', addressSchema, form);
}

export function resetPassword(form: unknown): Promise<Account> {
  return postForAccount('reset-password', resetPasswordSchema, form);
}

async function postForAccount(path: string, schema: z.ZodType, form: unknown): Promise<Account> {
  return (await read(await post(path, schema, form), signedInSchema)).user;
}

function post(path: string, schema: z.ZodType, form: unknown): Promise<Response> {
  return send(sameOrigin, `/api/auth/${path}`, postJson(validate(schema, form)));
}
