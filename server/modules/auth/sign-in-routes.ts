import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { signInOptionsSchema } from '../../../src/domain/api/sign-in.ts';
import { createRouter, json } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { confirmationRoutes } from './confirmation-routes.ts';
import { detailsRoutes } from './details-routes.ts';
import { emailRoutes } from './email-routes.ts';
import { tags } from './form-routes.ts';
import { sweepProofs } from './proofs.ts';
import { enabledProviders } from './providers.ts';
import { resetRoutes } from './reset-routes.ts';
import { authRoutes } from './routes.ts';
import { sessionRoutes } from './session-routes.ts';
import { socialRoutes } from './social-routes.ts';

const SWEEP_REST_MS = 60 * 60_000;
const PARTS = [
  authRoutes,
  confirmationRoutes,
  resetRoutes,
  socialRoutes,
  detailsRoutes,
  emailRoutes,
  sessionRoutes,
];

const optionsRoute = createRoute({
  method: 'get',
  path: '/api/auth/options',
  operationId: 'getSignInOptions',
  summary: 'Say which providers are on, and whether mail is set',
  tags,
  responses: { 200: json('The ways to sign in', signInOptionsSchema) },
});

/** Every route for getting into an account, and for changing how she does. */
export function signInRoutes(services: Services): OpenAPIHono {
  const { settings, database, background } = services;
  background.repeat('Forgetting expired links', SWEEP_REST_MS, () => sweepProofs(database));
  const options = { providers: enabledProviders(settings), mail: Boolean(settings.SMTP_URL) };
  const router = createRouter();
  router.openapi(optionsRoute, (c) => c.json(options, 200));
  for (const routes of PARTS) router.route('/', routes(services));
  return router;
}
