import type { OpenAPIHono } from '@hono/zod-openapi';
import { createRouter } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';

export function personalDataRoutes(_services: Services): OpenAPIHono {
  return createRouter();
}
