import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { siteSettingsSchema } from '../../../src/domain/api/site-settings.ts';
import { createRouter, json } from '../../platform/http/openapi.ts';
import type { CurrentSite } from './settings-file.ts';

const settingsRoute = createRoute({
  method: 'get',
  path: '/api/v1/settings',
  operationId: 'getSiteSettings',
  summary: "Read the operator's settings that the page follows",
  tags: ['Site'],
  responses: { 200: json('The settings', siteSettingsSchema) },
});

export function siteSettingsRoute(site: CurrentSite): OpenAPIHono {
  return createRouter().openapi(settingsRoute, (c) => c.json(site(), 200));
}
