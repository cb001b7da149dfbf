import { type BetterAuthOptions, betterAuth } from 'better-auth';
import { bearer } from 'better-auth/plugins/bearer';
import type { Logger } from 'pino';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../../src/domain/api/account.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Settings } from '../../platform/settings.ts';
import { accountLookup } from './known-sessions.ts';

export const SESSION_COOKIE = 'toile.session_token';

const DAY_SECONDS = 24 * 60 * 60;
const IP_HEADER = 'x-toile-client-ip';

export interface Auth {
  /** Calls one of better-auth's endpoints for a caller: a POST if there is a body. */
  call(
    endpoint: string,
    caller: { headers: Headers; ip: string | undefined },
    body?: object,
  ): Promise<Response>;
  /** Whose cookie or bearer token this is. */
  accountIdOf(headers: Headers): Promise<string | undefined>;
}

interface AuthParts {
  database: Database;
  settings: Settings;
  secret: string;
  logger: Logger;
}

export function createAuth(parts: AuthParts): Auth {
  const baseURL = parts.settings.PUBLIC_URL ?? 'http://localhost';
  const auth = betterAuth({ ...options(parts), baseURL });
  return {
    call(endpoint, { headers, ip = '' }, body): Promise<Response> {
      const passed = new Headers({ 'Content-Type': 'application/json', [IP_HEADER]: ip });
      for (const name of ['Cookie', 'Authorization', 'User-Agent']) {
        const value = headers.get(name);
        if (value) passed.set(name, value);
      }
      const init = body ? { method: 'POST', body: JSON.stringify(body) } : {};
      return auth.handler(new Request(`${baseURL}/api/auth${endpoint}`, { ...init, headers: passed }));
    },
    // Renewing here would extend the session but not its cookie. get-session does both.
    accountIdOf: accountLookup(
      parts.database,
      async (headers) =>
        (await auth.api.getSession({ headers, query: { disableRefresh: true } }))?.session.id,
    ),
  };
}

function options({ database, settings, secret, logger }: AuthParts): BetterAuthOptions {
  const attempts = { window: 60, max: settings.AUTH_ATTEMPTS_PER_MINUTE };
  return {
    secret,
    database: { db: database, type: 'sqlite', transaction: true },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    session: { expiresIn: 30 * DAY_SECONDS, updateAge: DAY_SECONDS },
    plugins: [bearer()],
    rateLimit: {
      enabled: true,
      customRules: {
        '/sign-in/email': attempts,
        '/sign-up/email': attempts,
        '/get-session': false,
        '/sign-out': false,
      },
    },
    advanced: {
      cookiePrefix: 'toile',
      useSecureCookies: settings.PUBLIC_URL?.startsWith('https:') ?? false,
      ipAddress: { ipAddressHeaders: [IP_HEADER] },
      // refuseForeignWrites has already checked the origin, as it does for every route.
      disableCSRFCheck: true,
    },
    telemetry: { enabled: false },
    // It reports a mistyped password as an error, with the address. Real failures reach our own log as a 500.
    logger: { log: (_level, message) => logger.debug({ from: 'better-auth' }, message) },
    onAPIError: { throw: true },
  };
}
