import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { z } from 'zod';

/** Signs in an account whose link or code we have checked. It has no path, so no request can reach it. */
export const openSession = createAuthEndpoint.serverOnly(
  { method: 'POST', body: z.object({ accountId: z.string() }) },
  async (endpoint) => {
    const { internalAdapter } = endpoint.context;
    const user = await internalAdapter.findUserById(endpoint.body.accountId);
    if (!user) throw endpoint.error('UNAUTHORIZED', { code: 'USER_NOT_FOUND', message: 'No such account' });
    const session = await internalAdapter.createSession(user.id);
    await setSessionCookie(endpoint, { session, user });
    return endpoint.json({ user, token: session.token });
  },
);
