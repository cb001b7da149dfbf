import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { siteSettingsSchema } from '../../../src/domain/api/site-settings.ts';
import { createRouter, json } from '../../platform/http/openapi.ts';
import type { PublicSettings } from './public-settings.ts';

const settingsRoute = createRoute({
  method: 'get',
  path: '/api/v1/settings',
  operationId: 'getSiteSettings',
  summary: "Read the operator's settings that the page follows",
  tags: ['Site'],
  responses: {
    200: json(
      'The settings',
      siteSettingsSchema.extend({
        earlyPlacesTaken: z.boolean().optional(),
        photoreal: z.object({ id: z.string(), name: z.string(), privacy: z.string() }).optional(),
      }),
    ),
  },
});

export function siteSettingsRoute(site: PublicSettings): OpenAPIHono {
  return createRouter().openapi(settingsRoute, async (c) => c.json(await site(), 200));
}
