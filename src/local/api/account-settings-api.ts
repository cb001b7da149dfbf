import { type SignInDetails, signInDetailsSchema } from '../../domain/api/account.ts';
import {
  changeEmailSchema,
  changeNameSchema,
  changePasswordSchema,
  type DeviceSession,
  deviceSessionsSchema,
  newEmailCodeSchema,
} from '../../domain/api/sign-in.ts';
import { postJson, read, sameOrigin, send } from './request.ts';
import { validate } from './validate.ts';

// None of this is kept or queued: she must know at once whether her password has changed.

export async function requestSignInDetails(accountId: string): Promise<SignInDetails> {
  return read(await ask(accountId, 'GET', 'sign-in'), signInDetailsSchema);
}

export async function changeName(accountId: string, form: unknown): Promise<void> {
  await ask(accountId, 'PUT', 'name', validate(changeNameSchema, form));
}

export async function changePassword(accountId: string, form: unknown): Promise<void> {
  await ask(accountId, 'PUT', 'password', validate(changePasswordSchema, form));
}

export async function changeEmail(accountId: string, form: unknown): Promise<SignInDetails> {
  return read(await ask(accountId, 'PUT', 'email', validate(changeEmailSchema, form)), signInDetailsSchema);
}

export async function confirmNewEmail(accountId: string, form: unknown): Promise<SignInDetails> {
  const body = validate(newEmailCodeSchema, form);
  return read(await ask(accountId, 'POST', 'email/confirm', body), signInDetailsSchema);
}

export async function cancelNewEmail(accountId: string): Promise<SignInDetails> {
  return read(await ask(accountId, 'DELETE', 'email/pending'), signInDetailsSchema);
}

export async function requestDevices(accountId: string): Promise<DeviceSession[]> {
  return (await read(await ask(accountId, 'GET', 'sessions'), deviceSessionsSchema)).sessions;
}

export async function signOutDevice(accountId: string, sessionId: string): Promise<void> {
  await ask(accountId, 'DELETE', `sessions/${encodeURIComponent(sessionId)}`);
}

export async function signOutOtherDevices(accountId: string): Promise<void> {
  await ask(accountId, 'DELETE', 'sessions');
}

function ask(accountId: string, method: string, path: string, body?: object): Promise<Response> {
  const init = { ...(body && postJson(body)), method };
  return send(sameOrigin, `/api/v1/accounts/${encodeURIComponent(accountId)}/${path}`, init);
}
