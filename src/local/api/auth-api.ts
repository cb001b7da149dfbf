import { type Account, type SignIn, type SignUp, signedInSchema } from '../../domain/api/account.ts';
import { postJson, read, sameOrigin, send } from './request.ts';

/** Signing in waits behind these requests, so on a dead connection they must give up soon. */
const briefly = (): RequestInit => ({ signal: AbortSignal.timeout(10_000) });

export async function requestSignUp(form: SignUp): Promise<Account> {
  return (await read(await send(sameOrigin, '/api/auth/sign-up/email', postJson(form)), signedInSchema)).user;
}

export async function requestSignIn(form: SignIn): Promise<Account> {
  return (await read(await send(sameOrigin, '/api/auth/sign-in/email', postJson(form)), signedInSchema)).user;
}

export async function requestSignOut(): Promise<void> {
  await send(sameOrigin, '/api/auth/sign-out', { ...briefly(), method: 'POST', keepalive: true });
}

/** Whose cookie this browser holds, if anyone's. Asking also renews it. */
export async function requestAccount(): Promise<Account | undefined> {
  return (await read(await send(sameOrigin, '/api/auth/get-session', briefly()), signedInSchema.nullable()))
    ?.user;
}
