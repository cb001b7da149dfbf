import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { profileSchema, profileSettingSchema } from '../../../src/domain/api/profiles.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';
import { preferenceRoutes } from './preference-routes.ts';
import { findProfile, readVisibility, setVisibility } from './profiles.ts';

const tags = ['Profiles'];
const setting = { path: `${ACCOUNT_PATH}/public-profile`, tags, security: ACCOUNT_SECURITY };

const openRoute = createRoute({
  method: 'get',
  path: '/api/v1/profiles/{userId}',
  tags,
  operationId: 'openProfile',
  summary: 'Open a public profile',
  request: { params: z.object({ userId: z.string() }) },
  responses: { 200: json('What the profile shows', profileSchema), ...errorResponses('not-found') },
});

const readSettingRoute = createRoute({
  ...setting,
  method: 'get',
  operationId: 'readProfileSetting',
  summary: 'Read what her public profile lists',
  request: { params: accountParams },
  responses: { 200: json('Her choice', profileSettingSchema), ...errorResponses(...ACCOUNT_ERRORS) },
});

const changeSettingRoute = createRoute({
  ...setting,
  method: 'put',
  operationId: 'changeProfileSetting',
  summary: 'Open her public profile, which needs Premium, or close it',
  middleware: limitBody(1024),
  request: { params: accountParams, body: jsonBody(profileSettingSchema) },
  responses: {
    200: json('Her choice', profileSettingSchema),
    ...errorResponses(...ACCOUNT_ERRORS, 'plan-required', 'foreign-origin', 'too-large', 'unsupported-type'),
  },
});

export function profileRoutes(database: Database): OpenAPIHono {
  const router = createRouter();
  router.route('/', preferenceRoutes(database));
  return router
    .openapi(openRoute, async (c) => {
      const profile = await findProfile(database, c.req.valid('param').userId);
      if (!profile) throw new HttpError('not-found', 'There is no public profile at this address.');
      return c.json(profile, 200);
    })
    .openapi(readSettingRoute, async (c) =>
      c.json({ visibility: await readVisibility(database, c.req.valid('param').accountId) }, 200),
    )
    .openapi(changeSettingRoute, async (c) => {
      const { visibility } = c.req.valid('json');
      await setVisibility(database, c.req.valid('param').accountId, visibility);
      return c.json({ visibility }, 200);
    });
}
