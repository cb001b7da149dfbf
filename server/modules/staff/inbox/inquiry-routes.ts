import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import {
  inquiryAnswerSchema,
  inquiryDetailSchema,
  inquiryQuerySchema,
  inquiryRowSchema,
  inquiryStatusSchema,
} from '../../../../src/domain/api/admin-inbox.ts';
import { pageSchema } from '../../../../src/domain/api/admin-list.ts';
import { idSchema } from '../../../../src/domain/id.ts';
import { limitBody } from '../../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../../platform/http/openapi.ts';
import type { Services } from '../../../services.ts';
import { ACCOUNT_SECURITY } from '../../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../admin-routes.ts';
import { answerInquiry, describeInquiry, findInquiries, setInquiryStatus } from './inquiries.ts';

const INQUIRY_PATH = `${ADMIN_PATH}/inquiries/{inquiryId}`;
const ERRORS = [...ADMIN_ERRORS, 'not-found'] as const;
const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const params = z.object({ inquiryId: idSchema });

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/inquiries`,
  operationId: 'listInquiries',
  summary: 'Find inquiries by sender or words, newest first',
  request: { query: inquiryQuerySchema },
  responses: {
    200: json('A page of inquiries', pageSchema(inquiryRowSchema)),
    ...errorResponses(...ADMIN_ERRORS),
  },
});

const readRoute = createRoute({
  ...common,
  method: 'get',
  path: INQUIRY_PATH,
  operationId: 'getInquiry',
  summary: 'Read an inquiry and its answers',
  request: { params },
  responses: { 200: json('The inquiry', inquiryDetailSchema), ...errorResponses(...ERRORS) },
});

const answerRoute = createRoute({
  ...common,
  method: 'post',
  path: `${INQUIRY_PATH}/answers`,
  operationId: 'answerInquiry',
  summary: 'Keep an answer, and mail it if mail is set',
  middleware: limitBody(32 * 1024),
  request: { params, body: jsonBody(inquiryAnswerSchema) },
  responses: { 204: { description: 'It is kept' }, ...errorResponses(...ERRORS, 'key-reused', 'too-large') },
});

const statusRoute = createRoute({
  ...common,
  method: 'post',
  path: `${INQUIRY_PATH}/status`,
  operationId: 'setInquiryStatus',
  summary: 'Close an inquiry, or make it new again',
  middleware: limitBody(1024),
  request: { params, body: jsonBody(inquiryStatusSchema) },
  responses: { 204: { description: 'It has that status' }, ...errorResponses(...ERRORS, 'too-large') },
});

export function inquiryRoutes(services: Services): OpenAPIHono {
  const { database } = services;
  return createRouter()
    .openapi(listRoute, async (c) => c.json(await findInquiries(database, c.req.valid('query')), 200))
    .openapi(readRoute, async (c) =>
      c.json(await describeInquiry(database, c.req.valid('param').inquiryId), 200),
    )
    .openapi(answerRoute, async (c) => {
      await answerInquiry(
        services,
        { ...c.req.valid('param'), actorId: c.get('adminId') },
        c.req.valid('json'),
      );
      return c.body(null, 204);
    })
    .openapi(statusRoute, async (c) => {
      const target = { ...c.req.valid('param'), actorId: c.get('adminId') };
      await setInquiryStatus(database, target, c.req.valid('json').status);
      return c.body(null, 204);
    });
}
