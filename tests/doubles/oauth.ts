import { OAuth2Server } from 'oauth2-mock-server';
import { divertProviders } from './oauth-fetch.ts';

export interface Profile {
  id: string;
  name: string;
  email?: string;
  /** Only Google says, and true unless given. */
  emailVerified?: boolean;
}

const GOOGLE = { id: 'google-client', secret: 'google-secret' };
const FACEBOOK = { id: 'facebook-client', secret: 'facebook-secret' };

/** Google and Facebook on loopback. Spread `environment` into the server's, in this process or a child. */
export async function startOAuthDouble() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate('ES256');
  await server.start(0, '127.0.0.1');
  const url = `http://127.0.0.1:${server.address().port}`;
  const restoreFetch = divertProviders(url);

  let profile: Profile = { id: '1001', name: 'Bride', email: 'bride@example.com' };
  let isDenying = false;
  const byCode = new Map<string, Profile>();
  const byToken = new Map<string, Profile>();

  server.service.on('beforeAuthorizeRedirect', ({ url: back }, { query }) => {
    const email = query.scope.split(/[ ,]/).includes('email') ? profile.email : undefined;
    if (isDenying) {
      back.searchParams.delete('code');
      back.searchParams.set('error', 'access_denied');
    } else byCode.set(back.searchParams.get('code'), { ...profile, email });
    isDenying = false;
  });

  server.service.on('beforeTokenSigning', ({ payload }, { body }) => {
    const { id, name, email, emailVerified = true } = byCode.get(body.code) ?? {};
    Object.assign(payload, { sub: id, name, email, email_verified: emailVerified });
  });

  server.service.on('beforeResponse', (response, { body }) => {
    const client = [GOOGLE, FACEBOOK].find(({ id }) => id === body.client_id);
    const consented = byCode.get(body.code);
    byCode.delete(body.code);
    if (!consented || !client || client.secret !== body.client_secret) {
      Object.assign(response, { statusCode: 400, body: { error: 'invalid_grant' } });
    } else if (client === FACEBOOK) {
      // Facebook gives no ID token: the profile is asked for with an opaque one.
      response.body = { access_token: body.code, token_type: 'bearer', expires_in: 3600 };
      byToken.set(body.code, consented);
    }
  });

  // Facebook's /debug_token and /me.
  server.service.on('beforeUserinfo', (response, { query, headers }) => {
    const found = byToken.get(query.input_token ?? headers.authorization?.replace('Bearer ', ''));
    if (!found) Object.assign(response, { statusCode: 400, body: { error: { code: 190 } } });
    else if (query.input_token)
      response.body = { data: { is_valid: true, app_id: FACEBOOK.id, user_id: found.id } };
    else response.body = { id: found.id, name: found.name, email: found.email, picture: { data: { url } } };
  });

  return {
    environment: {
      GOOGLE_CLIENT_ID: GOOGLE.id,
      GOOGLE_CLIENT_SECRET: GOOGLE.secret,
      FACEBOOK_CLIENT_ID: FACEBOOK.id,
      FACEBOOK_CLIENT_SECRET: FACEBOOK.secret,
      OAUTH_CONSENT_URL: `${url}/authorize`,
      OAUTH_DOUBLE: url,
      NODE_OPTIONS: `--import tsx --import ${new URL('oauth-fetch.ts', import.meta.url)}`,
    },
    /** Who consents from now on. */
    nextProfile(next: Profile): void {
      profile = next;
    },
    denyNext(): void {
      isDenying = true;
    },
    async stop(): Promise<void> {
      restoreFetch();
      await server.stop();
    },
  };
}
