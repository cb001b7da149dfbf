import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import {
  approvalSchema,
  newPinSchema,
  refusalSchema,
  shopDetailSchema,
  shopQuerySchema,
  shopRowSchema,
  signOutSchema,
} from '../../../../src/domain/api/admin-boutiques.ts';
import { pageSchema } from '../../../../src/domain/api/admin-list.ts';
import { idSchema } from '../../../../src/domain/id.ts';
import { limitBody } from '../../../platform/http/limit-body.ts';
import { createRouter, errorResponses, json, jsonBody } from '../../../platform/http/openapi.ts';
import type { Services } from '../../../services.ts';
import { ACCOUNT_SECURITY } from '../../auth/account-routes.ts';
import { ADMIN_ERRORS, ADMIN_PATH } from '../../staff/admin-routes.ts';
import { changeAccount } from '../../sync/change-account.ts';
import { inventPin, replacePin } from '../pin.ts';
import { approveShop, type Dealing, record, refuseShop, signOutTablets } from './decisions.ts';
import { describeShop, listShops, requireShop } from './shop-list.ts';

const common = { tags: ['Boutiques'], security: ACCOUNT_SECURITY };
const SHOP_PATH = `${ADMIN_PATH}/boutiques/{shopId}`;
const params = z.object({ shopId: idSchema });
const change = { ...common, method: 'post' as const, middleware: limitBody(16 * 1024) };
const done = {
  204: { description: 'Done, and audited' },
  ...errorResponses(...ADMIN_ERRORS, 'not-found', 'wrong-state', 'too-large'),
};

const listRoute = createRoute({
  ...common,
  method: 'get',
  path: `${ADMIN_PATH}/boutiques`,
  operationId: 'listBoutiques',
  summary: 'Find boutiques and applications, newest first',
  request: { query: shopQuerySchema },
  responses: { 200: json('A page of them', pageSchema(shopRowSchema)), ...errorResponses(...ADMIN_ERRORS) },
});

const readRoute = createRoute({
  ...common,
  method: 'get',
  path: SHOP_PATH,
  operationId: 'getBoutique',
  summary: "Read a boutique's application, allowance and signed-in tablets",
  request: { params },
  responses: { 200: json('The boutique', shopDetailSchema), ...errorResponses(...ADMIN_ERRORS, 'not-found') },
});

const approveRoute = createRoute({
  ...change,
  path: `${SHOP_PATH}/approval`,
  operationId: 'approveBoutique',
  summary: 'Approve a boutique, or change its name and allowance',
  request: { params, body: jsonBody(approvalSchema) },
  responses: done,
});

const refuseRoute = createRoute({
  ...change,
  path: `${SHOP_PATH}/refusal`,
  operationId: 'refuseBoutique',
  summary: 'Decline an application, or close a boutique',
  request: { params, body: jsonBody(refusalSchema) },
  responses: done,
});

const signOutRoute = createRoute({
  ...change,
  path: `${SHOP_PATH}/sign-out`,
  operationId: 'signOutTablets',
  summary: 'Sign out one tablet, or all',
  request: { params, body: jsonBody(signOutSchema) },
  responses: done,
});

const pinRoute = createRoute({
  ...change,
  path: `${SHOP_PATH}/pin`,
  operationId: 'resetBoutiquePin',
  summary: "Replace a boutique's PIN with a random one",
  request: { params },
  responses: {
    200: json('The new PIN, which is not stored', newPinSchema),
    ...errorResponses(...ADMIN_ERRORS, 'not-found', 'boutique-only'),
  },
});

export function shopAdminRoutes(services: Services): OpenAPIHono {
  const { database, feed } = services;
  async function deal(c: Context, work: (dealing: Dealing) => Promise<void>): Promise<void> {
    const { id } = await requireShop(database, c.req.param('shopId') ?? '');
    await changeAccount(services, id, async (transaction) =>
      work({ transaction, actorId: c.get('adminId'), shop: await requireShop(transaction, id) }),
    );
  }

  return createRouter()
    .openapi(listRoute, async (c) => c.json(await listShops(database, c.req.valid('query')), 200))
    .openapi(readRoute, async (c) => c.json(await describeShop(database, c.req.valid('param').shopId), 200))
    .openapi(approveRoute, async (c) => {
      await deal(c, (dealing) => approveShop(dealing, c.req.valid('json')));
      return c.body(null, 204);
    })
    .openapi(refuseRoute, async (c) => {
      await deal(c, (dealing) => refuseShop(dealing, c.req.valid('json').note));
      return c.body(null, 204);
    })
    .openapi(signOutRoute, async (c) => {
      await deal(c, (dealing) => signOutTablets(dealing, c.req.valid('json').sessionId));
      feed.sessionsEnded(c.req.valid('param').shopId);
      return c.body(null, 204);
    })
    .openapi(pinRoute, async (c) => {
      const { pin, hashed } = await inventPin();
      await deal(c, async (dealing) => {
        await replacePin(dealing.transaction, dealing.shop.id, hashed);
        await record(dealing, 'reset-boutique-pin');
      });
      return c.json({ pin }, 200);
    });
}
