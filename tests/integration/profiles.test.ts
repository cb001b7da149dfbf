import { expect, test } from 'vitest';
import { tombstone } from '../../src/domain/documents/synced-document.ts';
import { addDesign, addLink, putOnPlan, run } from '../support/sharing.ts';
import { failure, startTestServer } from '../support/test-server.ts';

const choose = (account, visibility, root = account.root) =>
  account.request(`${root}/public-profile`, { method: 'PUT', json: { visibility } });

test('a profile is open only while she wants it and is on Premium, and otherwise looks like no account', async () => {
  const server = await startTestServer();
  const bride = await server.signUp();
  const open = async (id = bride.id) => (await server.request(`/api/v1/profiles/${id}`)).json();
  const nobody = await open('nobody');
  expect(nobody.error.code).toBe('not-found');

  await putOnPlan(server, bride, 'basic_9_90');
  expect(await failure(choose(bride, 'dress-form'))).toBe('403 plan-required');
  await putOnPlan(server, bride, 'premium_19_90');
  expect(await failure(choose(await server.signUp(), 'all-links', bride.root))).toBe('403 wrong-account');
  expect(await open()).toEqual(nobody);

  await choose(bride, 'dress-form');
  expect(await open()).toEqual({ name: 'Bride', gowns: [] });
  await putOnPlan(server, bride, 'free');
  expect(await open()).toEqual(nobody);
  expect((await choose(bride, 'private')).status).toBe(200);
  await putOnPlan(server, bride, 'premium_19_90');
  expect(await open()).toEqual(nobody);
});

test('a profile lists her open share links, and those that show her only if she says so', async () => {
  const server = await startTestServer();
  const bride = await server.signUp();
  await putOnPlan(server, bride, 'premium_19_90');
  const [kept, deleted] = [await addDesign(bride), await addDesign(bride)];
  const onForm = await addLink(bride, [kept.linked], { caption: 'The one', label: 'for Mother' });
  const onHer = await addLink(bride, [kept.linked], { onForm: false });
  await addLink(bride, [kept.linked], { purpose: 'circle', days: 7 });
  await run(bride, { type: 'revoke-link', linkId: await addLink(bride, [kept.linked]) });
  await addLink(bride, [deleted.linked]);
  await bride.push('designs', { base: deleted.document.revisions[0], document: tombstone(deleted.document) });
  const gowns = async () => (await (await server.request(`/api/v1/profiles/${bride.id}`)).json()).gowns;

  await choose(bride, 'dress-form');
  const front = `/api/v1/links/${onForm}/gowns/0/front`;
  expect(await gowns()).toEqual([{ linkId: onForm, title: expect.any(String), caption: 'The one', front }]);
  await choose(bride, 'all-links');
  expect((await gowns()).map(({ linkId }) => linkId).sort()).toEqual([onForm, onHer].sort());
});

test('her currency is kept with her account, and must be one of ours', async () => {
  const bride = await (await startTestServer()).signUp();
  const path = `${bride.root}/profile`;
  const prefer = (preferredCurrency) => bride.request(path, { method: 'PATCH', json: { preferredCurrency } });
  expect(await (await bride.request(path)).json()).toEqual({ preferredCurrency: null });
  await prefer('EUR');
  await prefer('JPY');
  expect(await failure(prefer('XYZ'))).toBe('400 invalid-request');
  expect(await (await bride.request(path)).json()).toEqual({ preferredCurrency: 'JPY' });
});
