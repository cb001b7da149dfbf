import type { OpenAPIHono } from '@hono/zod-openapi';
import { createRouter } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { shopAdminRoutes } from './admin/routes.ts';
import { reviewErasedClients } from './erasure/erase-client.ts';
import { eraseOldPhotos } from './erasure/retention.ts';
import { handoverRoutes } from './handover/routes.ts';
import { shopRoutes } from './shop-routes.ts';

const MINUTE_MS = 60_000;

export function boutiqueRoutes(services: Services): OpenAPIHono {
  const { background } = services;
  background.repeat("Erasing clients' old photos", 60 * MINUTE_MS, (stopping) =>
    eraseOldPhotos(services, stopping),
  );
  background.repeat('Reviewing deleted clients', 10 * MINUTE_MS, (stopping) =>
    reviewErasedClients(services, stopping),
  );
  const router = createRouter();
  for (const routes of [shopRoutes, handoverRoutes, shopAdminRoutes]) router.route('/', routes(services));
  return router;
}
