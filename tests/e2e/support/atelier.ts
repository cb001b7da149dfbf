import { type APIResponse, type Browser, type BrowserContext, expect } from '@playwright/test';
import { addVersion, currentVersion } from '../../../src/domain/documents/design.ts';
import { revise, revisionOf } from '../../../src/domain/documents/synced-document.ts';
import { newId } from '../../../src/domain/id.ts';
import { readGown } from '../../../src/language/read-gown.ts';
import { ADDRESS, inDays } from '../../support/order-samples.ts';
import { makeAdmin, putOnPlan } from './operator.ts';
import { seedDesigns, signUpByApi } from './seed.ts';
import { ONLINE_ONLY, WORDS } from './studio.ts';

// A bride and the atelier's staff, and the steps that a test takes for them without a screen.

async function ok(pending: Promise<APIResponse>) {
  const response = await pending;
  await expect(response).toBeOK();
  return response.status() === 204 ? undefined : response.json();
}

/** An admin in a browser of her own. */
export async function openStaff(browser: Browser, baseURL: string, dataDir?: string) {
  const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...ONLINE_ONLY });
  await makeAdmin(await signUpByApi(context), dataDir);
  const step = (path: string, step: object) =>
    ok(context.request.post(`/api/admin${path}/steps`, { data: { id: newId(), step } }));
  return { context, step, desk: await context.newPage() };
}

/** On Pro, with one design. */
export async function signUpBride(context: BrowserContext, dataDir?: string) {
  const { request } = context;
  const account = await signUpByApi(context);
  await putOnPlan(account, 'basic_9_90', dataDir);
  const [designId] = await seedDesigns(context, [{ words: WORDS }]);
  const root = `/api/v1/accounts/${(await ok(request.get('/api/auth/get-session'))).user.id}`;
  const post = (path: string, data: object) => ok(request.post(root + path, { data }));
  const read = async (collection: string, id: string) =>
    (await ok(request.get(`${root}/sync/${collection}`))).documents.find((each) => each.id === id);

  return {
    account,
    designId,
    post,
    read,
    step: (orderId: string, step: object) => post(`/orders/${orderId}/steps`, { id: newId(), step }),

    /** As an edit on another of her devices would. */
    async redesign(words: string) {
      const base = await read('designs', designId);
      const next = { ...currentVersion(base.data), gown: readGown(words).gown, prompt: words };
      const document = revise(base, { data: { ...base.data, ...addVersion(base.data, next) } });
      const pushed = await post('/sync/designs', { changes: [{ base: revisionOf(base), document }] });
      expect(pushed).toEqual({ conflicts: [], refused: [] });
    },

    async askForQuote(eventDate = inDays(400)) {
      const { id: versionId, gown, front, back } = currentVersion((await read('designs', designId)).data);
      const design = {
        designId,
        versionId,
        gown,
        title: 'June',
        words: WORDS,
        pictures: { front, side: front, back },
      };
      const quoteId = `quote-${newId()}`;
      const wishes = {
        currency: 'USD',
        eventDate,
        budget: null,
        wantsRush: false,
        notes: '',
        address: ADDRESS,
      };
      const command = { type: 'ask-for-quote', quoteId, design, ...wishes };
      await ok(request.put(`${root}/commands/${newId()}`, { data: command }));
      return quoteId;
    },
  };
}
