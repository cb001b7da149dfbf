import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { signedInSchema, signInSchema, signUpSchema } from '../../../src/domain/api/account.ts';
import { clientIp } from '../../platform/http/client-ip.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Auth } from './auth.ts';

const tags = ['Accounts'];
const middleware = limitBody(16 * 1024);
const FORM_ERRORS = [
  'invalid-request',
  'foreign-origin',
  'too-large',
  'unsupported-type',
  'too-many-requests',
] as const;

const newSessionSchema = signedInSchema.extend({ token: z.string().describe('For Authorization: Bearer') });
const newSession = json('Signed in. The same session is also set as an HttpOnly cookie', newSessionSchema);

const signUpRoute = createRoute({
  method: 'post',
  path: '/api/auth/sign-up/email',
  operationId: 'signUp',
  summary: 'Create an account and sign in',
  tags,
  middleware,
  request: { body: jsonBody(signUpSchema) },
  responses: { 200: newSession, ...errorResponses(...FORM_ERRORS, 'email-taken') },
});

const signInRoute = createRoute({
  method: 'post',
  path: '/api/auth/sign-in/email',
  operationId: 'signIn',
  summary: 'Sign in',
  tags,
  middleware,
  request: { body: jsonBody(signInSchema) },
  responses: { 200: newSession, ...errorResponses(...FORM_ERRORS, 'wrong-credentials') },
});

const signOutRoute = createRoute({
  method: 'post',
  path: '/api/auth/sign-out',
  operationId: 'signOut',
  summary: 'End this session',
  tags,
  responses: { 204: { description: 'There is no session now' }, ...errorResponses('foreign-origin') },
});

const sessionRoute = createRoute({
  method: 'get',
  path: '/api/auth/get-session',
  operationId: 'getSession',
  summary: 'Say who is signed in, and renew the session',
  tags,
  responses: { 200: json('The account, or null', signedInSchema.nullable()) },
});

/** better-auth does the work; these routes fix what we promise of it, and give its failures our shape. */
export function authRoutes(auth: Auth, settings: Settings): OpenAPIHono {
  async function call(c: Context, endpoint: string, body?: object): Promise<unknown> {
    const response = await auth.call(
      endpoint,
      { headers: c.req.raw.headers, ip: clientIp(c, settings) },
      body,
    );
    if (!response.ok) throw await failureOf(response);
    for (const cookie of response.headers.getSetCookie()) c.header('Set-Cookie', cookie, { append: true });
    return response.json();
  }

  return createRouter()
    .openapi(signUpRoute, async (c) =>
      c.json(newSessionSchema.parse(await call(c, '/sign-up/email', c.req.valid('json'))), 200),
    )
    .openapi(signInRoute, async (c) =>
      c.json(newSessionSchema.parse(await call(c, '/sign-in/email', c.req.valid('json'))), 200),
    )
    .openapi(signOutRoute, async (c) => {
      await call(c, '/sign-out', {});
      return c.body(null, 204);
    })
    .openapi(sessionRoute, async (c) =>
      c.json(signedInSchema.nullable().parse(await call(c, '/get-session')), 200),
    );
}

async function failureOf(response: Response): Promise<Error> {
  if (response.status === 429) {
    const headers = { 'Retry-After': response.headers.get('X-Retry-After') ?? '60' };
    return new HttpError(
      'too-many-requests',
      'Too many attempts. Please wait a minute and try again.',
      headers,
    );
  }
  const failure = z.object({ code: z.string(), message: z.string() });
  const { code, message } = failure.safeParse(await response.json().catch(() => null)).data ?? {};
  if (code === 'INVALID_EMAIL_OR_PASSWORD') {
    return new HttpError('wrong-credentials', 'That email and password do not match an account.');
  }
  if (code?.startsWith('USER_ALREADY_EXISTS')) {
    return new HttpError('email-taken', 'An account with this email already exists. Please sign in instead.');
  }
  if (response.status === 400 && message) return new HttpError('invalid-request', message);
  return new Error(`better-auth answered ${response.status} ${code}: ${message}`);
}
