import { createRoute, type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { limitBody } from '../../platform/http/limit-body.ts';
import { createRouter, errorResponses } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { ACCOUNT_ERRORS, ACCOUNT_PATH, ACCOUNT_SECURITY, accountParams } from '../auth/account-routes.ts';
import { userOf } from '../auth/sign-in-details.ts';
import { hasOptedOut, type Reader, setOptedOut } from './opt-outs.ts';
import { readerOf, UNSUBSCRIBE_PATH, unsubscribePath } from './unsubscribe-link.ts';
import { unsubscribePage } from './unsubscribe-page.ts';

const common = {
  path: UNSUBSCRIBE_PATH,
  tags: ['Mail'],
  request: { query: z.object({ token: z.string().default('') }) },
  responses: {
    200: { description: 'A page that says whether she gets news, with a button to change that' },
    403: { description: 'A page that says the link is not ours' },
  },
};

const pageRoute = createRoute({
  ...common,
  method: 'get',
  operationId: 'getUnsubscribePage',
  summary: 'Where a letter’s unsubscribe link leads. It changes nothing, since mail scanners open links',
});

const chooseRoute = createRoute({
  ...common,
  method: 'post',
  operationId: 'unsubscribe',
  summary: 'Unsubscribe, from the page or by one click (RFC 8058). The form `news=on` subscribes again',
  middleware: limitBody(2048),
});

const ownRoute = createRoute({
  method: 'get',
  path: `${ACCOUNT_PATH}/news`,
  operationId: 'openOwnUnsubscribePage',
  summary: 'Go to her own unsubscribe page, with no letter to hand',
  tags: ['Mail'],
  security: ACCOUNT_SECURITY,
  request: { params: accountParams },
  responses: { 303: { description: 'To the page' }, ...errorResponses(...ACCOUNT_ERRORS) },
});

export function unsubscribeRoutes({ database, secrets, site }: Services): OpenAPIHono {
  async function show(c: Context, reader: Reader | undefined): Promise<Response> {
    const standing = reader && { email: reader.email, isOut: await hasOptedOut(database, reader) };
    return c.html(await unsubscribePage(site().brand.name, standing), reader ? 200 : 403);
  }

  return createRouter()
    .openapi(pageRoute, (c) => show(c, readerOf(secrets, c.req.valid('query').token)))
    .openapi(chooseRoute, async (c) => {
      const reader = readerOf(secrets, c.req.valid('query').token);
      const wantsNews = new URLSearchParams(await c.req.text()).get('news') === 'on';
      if (reader) await setOptedOut(database, reader, !wantsNews);
      return show(c, reader);
    })
    .openapi(ownRoute, async (c) => {
      const { accountId } = c.req.valid('param');
      const { email } = await userOf(database, accountId);
      return c.redirect(unsubscribePath(secrets, { email, accountId }), 303);
    });
}
