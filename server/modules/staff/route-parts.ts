import { type RouteConfig, z } from '@hono/zod-openapi';
import type { ErrorCode } from '../../../src/domain/api/errors.ts';
import { idSchema } from '../../../src/domain/id.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { type ErrorResponses, errorResponses, json } from '../../platform/http/openapi.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS } from './admin-routes.ts';

const STAFF: Pick<RouteConfig, 'tags' | 'security'> = { tags: ['Staff'], security: ACCOUNT_SECURITY };

export const STAFF_READ = { ...STAFF, method: 'get' } as const;
export const STAFF_CHANGE = { ...STAFF, method: 'post', middleware: limitBody(32 * 1024) } as const;

export const idParams = z.object({ id: idSchema });

export function answers<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
  ...errors: ErrorCode[]
): { 200: ReturnType<typeof json<Schema>> } & ErrorResponses {
  return { 200: json(description, schema), ...errorResponses(...ADMIN_ERRORS, ...errors) };
}

export function done(
  description: string,
  ...errors: ErrorCode[]
): { 204: { description: string } } & ErrorResponses {
  return { 204: { description }, ...errorResponses(...ADMIN_ERRORS, 'too-large', ...errors) };
}
