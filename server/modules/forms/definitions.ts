import { createRoute, z } from '@hono/zod-openapi';
import { INQUIRIES_PATH, INQUIRY_KINDS } from '../../../src/domain/forms/inquiry.ts';
import { SECRET_LENGTH } from '../../../src/domain/forms/secret.ts';
import { WAITLIST_DETAILS_PATH, WAITLIST_PATH } from '../../../src/domain/forms/waitlist.ts';
import { idSchema } from '../../../src/domain/id.ts';
import {
  SITE_EVENT_CATEGORIES,
  SITE_EVENT_LABELS,
  SITE_EVENTS_PATH,
  type SiteEventName,
} from '../../../src/domain/site-events.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { errorResponses, json, jsonBody } from '../../platform/http/openapi.ts';

// These check shapes. The fields' own rules are in src/domain/forms, where the page uses them too.

const KB = 1024;
const ERRORS = [
  'invalid-request',
  'foreign-origin',
  'too-large',
  'unsupported-type',
  'too-many-requests',
  'storage-full',
] as const;

const tags = ['Forms'];
const text = z.string().default('');
const token = idSchema.min(SECRET_LENGTH);
const received = json('Received', z.object({ received: z.literal(true) }));

export const joinRoute = createRoute({
  method: 'post',
  path: WAITLIST_PATH,
  tags,
  operationId: 'joinWaitlist',
  summary: 'Join the waitlist. Give a random token to make a repeat harmless, or be given one',
  middleware: limitBody(4 * KB),
  request: { body: jsonBody(z.strictObject({ email: text, token: token.optional() })) },
  responses: {
    200: json('Her place', z.object({ place: z.number().int(), offerUsd: z.number().nullable(), token })),
    ...errorResponses(...ERRORS, 'email-taken', 'key-reused'),
  },
});

export const detailsRoute = createRoute({
  method: 'post',
  path: WAITLIST_DETAILS_PATH,
  tags,
  operationId: 'addWaitlistDetails',
  summary: 'Add details to the sign-up that has this token. Blank fields are left as they are',
  middleware: limitBody(4 * KB),
  request: {
    body: jsonBody(
      z.strictObject({
        token,
        fullName: text,
        weddingDate: text,
        preferredStyle: text,
        referralSource: text,
        /** Details that waited offline are judged by the day she wrote them. */
        writtenOn: z.iso.date().optional(),
      }),
    ),
  },
  responses: { 200: received, ...errorResponses(...ERRORS, 'not-found') },
});

export const inquiryRoute = createRoute({
  method: 'post',
  path: INQUIRIES_PATH,
  tags,
  operationId: 'sendInquiry',
  summary: 'Write to the house, once, under an id of your choosing',
  middleware: limitBody(32 * KB),
  request: {
    body: jsonBody(
      z.strictObject({
        id: idSchema,
        kind: z.enum(INQUIRY_KINDS),
        topic: text,
        name: text,
        email: text,
        organisation: text,
        message: text,
      }),
    ),
  },
  responses: { 200: received, ...errorResponses(...ERRORS, 'key-reused') },
});

export const siteEventRoute = createRoute({
  method: 'post',
  path: SITE_EVENTS_PATH,
  tags,
  operationId: 'countSiteEvent',
  summary: "Add one to today's count of a waitlist event, unless the caller is a robot",
  middleware: limitBody(KB),
  request: {
    body: jsonBody(
      z.strictObject({
        name: z.enum(Object.keys(SITE_EVENT_CATEGORIES) as SiteEventName[]),
        label: z.enum(SITE_EVENT_LABELS),
      }),
    ),
  },
  responses: { 200: received, ...errorResponses(...ERRORS) },
});
