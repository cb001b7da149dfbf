import { createRoute, z } from '@hono/zod-openapi';
import { pageSchema } from '../../../src/domain/api/admin-list.ts';
import {
  MAX_REPLY_BYTES,
  pictureLinksSchema,
  pictureRequestSchema,
  queueQuerySchema,
  replySchema,
  seenSchema,
  staffThreadSchema,
  statusChangeSchema,
  threadCountsSchema,
  transcriptSchema,
} from '../../../src/domain/api/admin-threads.ts';
import { threadIdSchema } from '../../../src/domain/messages/thread.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';
import { ACCOUNT_SECURITY } from '../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../staff/admin-routes.ts';

export const THREADS_PATH = `${ADMIN_PATH}/threads`;

const ERRORS = [...ADMIN_ERRORS, 'too-many-requests'] as const;
const WRITE_ERRORS = [...ERRORS, 'not-found', 'too-large'] as const;

const params = z.object({ id: threadIdSchema });
const common = { tags: ['Staff'], security: ACCOUNT_SECURITY };
const reading = { ...common, method: 'get' as const };
const writing = { ...common, method: 'post' as const, middleware: limitBody(1024) };
const done = { 204: { description: 'It is done' } };

export const queueRoute = createRoute({
  ...reading,
  path: THREADS_PATH,
  operationId: 'listThreads',
  summary: 'List threads: those waiting by plan and then by wait, any others latest first',
  request: { query: queueQuerySchema },
  responses: { 200: json('A page of threads', pageSchema(staffThreadSchema)), ...errorResponses(...ERRORS) },
});

export const countsRoute = createRoute({
  ...reading,
  path: `${THREADS_PATH}/counts`,
  operationId: 'countThreads',
  summary: 'Count the threads that wait for an answer, and those with something unread',
  responses: { 200: json('The counts', threadCountsSchema), ...errorResponses(...ERRORS) },
});

export const changesRoute = createRoute({
  ...reading,
  path: `${THREADS_PATH}/changes`,
  operationId: 'followThreads',
  summary: 'Hear when any thread has changed',
  responses: { 200: { description: 'Server-sent events' }, ...errorResponses(...ERRORS) },
});

export const transcriptRoute = createRoute({
  ...reading,
  path: `${THREADS_PATH}/{id}`,
  operationId: 'getThread',
  summary: 'Read a thread with its latest messages, or those before a number',
  request: { params, query: z.object({ before: z.coerce.number().int().min(1).max(1e6).optional() }) },
  responses: { 200: json('The thread', transcriptSchema), ...errorResponses(...ERRORS, 'not-found') },
});

export const replyRoute = createRoute({
  ...writing,
  path: `${THREADS_PATH}/{id}/messages`,
  operationId: 'replyToThread',
  summary: 'Write to her, once for each id',
  middleware: limitBody(MAX_REPLY_BYTES),
  request: { params, body: jsonBody(replySchema) },
  responses: {
    ...done,
    ...errorResponses(...WRITE_ERRORS, 'key-reused', 'unsupported-type', 'invalid-picture', 'storage-full'),
  },
});

export const readRoute = createRoute({
  ...writing,
  path: `${THREADS_PATH}/{id}/read`,
  operationId: 'markThreadRead',
  summary: 'Mark her messages as read, for all staff',
  request: { params, body: jsonBody(seenSchema) },
  responses: { ...done, ...errorResponses(...WRITE_ERRORS) },
});

export const statusRoute = createRoute({
  ...writing,
  path: `${THREADS_PATH}/{id}/status`,
  operationId: 'setThreadStatus',
  summary: 'Close or reopen a thread',
  request: { params, body: jsonBody(statusChangeSchema) },
  responses: { ...done, ...errorResponses(...WRITE_ERRORS, 'wrong-state') },
});

export const picturesRoute = createRoute({
  ...writing,
  path: `${THREADS_PATH}/{id}/pictures`,
  operationId: 'showThreadPictures',
  summary: "Get links to a message's pictures. A look at hers is noted in the audit log",
  request: { params, body: jsonBody(pictureRequestSchema) },
  responses: { 200: json('Links that last an hour', pictureLinksSchema), ...errorResponses(...WRITE_ERRORS) },
});
