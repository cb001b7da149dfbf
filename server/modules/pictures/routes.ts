import { createRoute, type OpenAPIHono } from '@hono/zod-openapi';
import { type PictureInfo, pictureInfoSchema } from '../../../src/domain/api/pictures.ts';
import { hashSchema, MAX_PICTURE_BYTES } from '../../../src/domain/documents/stored-picture.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json } from '../../platform/http/openapi.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';
import { findPicture, type PictureStores, storePicture } from './pictures.ts';

const common = {
  path: `${ACCOUNT_PATH}/pictures/{hash}` as const,
  tags: ['Pictures'],
  security: ACCOUNT_SECURITY,
};
const params = accountParams.extend({ hash: hashSchema });
const found = json('The picture, with a link that lasts an hour', pictureInfoSchema);

const uploadRoute = createRoute({
  ...common,
  method: 'put',
  operationId: 'uploadPicture',
  summary: 'Store a JPEG, PNG or WebP under the SHA-256 of its bytes',
  middleware: limitBody(MAX_PICTURE_BYTES),
  request: { params, body: { content: { 'image/*': { schema: { type: 'string', format: 'binary' } } } } },
  responses: {
    200: found,
    ...errorResponses(
      ...ACCOUNT_ERRORS,
      'foreign-origin',
      'too-large',
      'unsupported-type',
      'hash-mismatch',
      'invalid-picture',
      'storage-full',
    ),
  },
});

const linkRoute = createRoute({
  ...common,
  method: 'get',
  operationId: 'getPicture',
  summary: 'Get a signed link to a picture',
  request: { params },
  responses: { 200: found, ...errorResponses(...ACCOUNT_ERRORS, 'not-found') },
});

export function pictureRoutes(stores: PictureStores): OpenAPIHono {
  async function describe(key: { accountId: string; hash: string }): Promise<PictureInfo> {
    const picture = await findPicture(stores, key);
    if (!picture) throw new HttpError('not-found', 'This account has no picture with that hash.');
    return picture;
  }

  return createRouter()
    .openapi(uploadRoute, async (c) => {
      await storePicture(stores, c.req.valid('param'), Buffer.from(await c.req.arrayBuffer()));
      return c.json(await describe(c.req.valid('param')), 200);
    })
    .openapi(linkRoute, async (c) => c.json(await describe(c.req.valid('param')), 200));
}
