import { type BrowserContext, expect, request as requests } from '@playwright/test';
import { newAccount } from '../../../scripts/try-on/studio-screens.ts';
import { hashPin } from '../../../src/domain/boutique/hash-pin.ts';
import { makeAdmin } from './operator.ts';
import { signUpByApi } from './seed.ts';

/** Signs the browser up as a shop, which applies and is approved. Without `pin`, it has yet to choose one. */
export async function approvedShop(
  context: Pick<BrowserContext, 'request'>,
  { name = 'Atelier Rose', pin = '', dataDir = undefined } = {},
) {
  const account = await signUpByApi(context);
  const session = await context.request.get('/api/auth/get-session');
  const { id } = (await session.json()).user;
  const root = `/api/v1/accounts/${id}`;
  const application = { name, whereabouts: 'rose.example.com', message: '' };
  await expect(await context.request.put(`${root}/shop`, { data: application })).toBeOK();

  const staff = await requests.newContext({ baseURL: new URL(session.url()).origin });
  const admin = newAccount();
  await expect(await staff.post('/api/auth/sign-up/email', { data: admin })).toBeOK();
  await makeAdmin(admin, dataDir);
  await expect(await staff.post(`/api/admin/boutiques/${id}/approval`, { data: { name } })).toBeOK();
  await staff.dispose();

  if (pin) {
    const data = { type: 'set-shop-pin', pin: await hashPin(pin), replaces: null };
    await expect(await context.request.put(`${root}/commands/first-pin`, { data })).toBeOK();
  }
  return { ...account, id };
}
