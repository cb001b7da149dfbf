import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import { addedLookIdSchema, newLookSchema } from '../../../../src/domain/api/admin-looks.ts';
import {
  settingChangeSchema,
  settingResetSchema,
  staffSettingsSchema,
} from '../../../../src/domain/api/admin-settings.ts';
import { limitBody } from '../../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../../platform/http/openapi.ts';
import type { Services } from '../../../services.ts';
import { ACCOUNT_SECURITY } from '../../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../../staff/admin-routes.ts';
import { addLook, deleteLook } from './added-looks.ts';
import { changeSetting, resetSetting } from './change-setting.ts';
import { describeSettings } from './describe-settings.ts';

const staff = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const CHANGE_ERRORS = [...ADMIN_ERRORS, 'wrong-state', 'too-large'] as const;
const changed = { 204: { description: 'It is in force' }, ...errorResponses(...CHANGE_ERRORS) };

const readRoute = createRoute({
  ...staff,
  method: 'get',
  path: `${ADMIN_PATH}/settings`,
  operationId: 'describeSettings',
  summary: 'Read each setting, what lies beneath it, and who changed it',
  responses: { 200: json('The settings', staffSettingsSchema), ...errorResponses(...ADMIN_ERRORS) },
});

const changeRoute = createRoute({
  ...staff,
  method: 'post',
  path: `${ADMIN_PATH}/settings`,
  operationId: 'changeSetting',
  summary: 'Change one setting, if it is still `was`',
  middleware: limitBody(128 * 1024),
  request: { body: jsonBody(settingChangeSchema) },
  responses: changed,
});

const resetRoute = createRoute({
  ...staff,
  method: 'post',
  path: `${ADMIN_PATH}/settings/reset`,
  operationId: 'resetSetting',
  summary: 'Let one setting follow site.json or its default again, if it is still `was`',
  middleware: limitBody(128 * 1024),
  request: { body: jsonBody(settingResetSchema) },
  responses: changed,
});

const addLookRoute = createRoute({
  ...staff,
  method: 'post',
  path: `${ADMIN_PATH}/looks`,
  operationId: 'addLook',
  summary: 'Add a look to the gallery or the spotlights. Its pictures become public',
  middleware: limitBody(8 * 1024 * 1024),
  request: { body: jsonBody(newLookSchema) },
  responses: {
    ...changed,
    ...errorResponses(
      ...CHANGE_ERRORS,
      'limit-reached',
      'unsupported-type',
      'invalid-picture',
      'storage-full',
    ),
  },
});

const deleteLookRoute = createRoute({
  ...staff,
  method: 'post',
  path: `${ADMIN_PATH}/looks/{id}/delete`,
  operationId: 'deleteLook',
  summary: 'Delete a look that staff added, with its pictures',
  request: { params: z.object({ id: addedLookIdSchema }) },
  responses: { 204: { description: 'It is gone' }, ...errorResponses(...ADMIN_ERRORS) },
});

export function siteAdminRoutes(services: Services): OpenAPIHono {
  return createRouter()
    .openapi(readRoute, async (c) => c.json(await describeSettings(services), 200))
    .openapi(changeRoute, async (c) => {
      await changeSetting(services, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    })
    .openapi(resetRoute, async (c) => {
      await resetSetting(services, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    })
    .openapi(addLookRoute, async (c) => {
      await addLook(services, c.get('adminId'), c.req.valid('json'));
      return c.body(null, 204);
    })
    .openapi(deleteLookRoute, async (c) => {
      await deleteLook(services, c.get('adminId'), c.req.valid('param').id);
      return c.body(null, 204);
    });
}
