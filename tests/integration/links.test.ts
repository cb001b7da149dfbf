import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { firstValueFrom } from 'rxjs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MAX_OPEN_LINKS } from '../../server/modules/links/commands.ts';
import { loggedPath } from '../../server/platform/http/log-requests.ts';
import { tombstone } from '../../src/domain/documents/synced-document.ts';
import { sampleDesign, samplePicture, samplePictureFile } from '../support/samples.ts';
import {
  addDesign,
  addLink,
  GREY,
  inDatabase,
  linkCommand,
  linksOf,
  openAsGuest,
  putOnPlan,
  run,
} from '../support/sharing.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { failure, sha256, startTestServer } from '../support/test-server.ts';

async function withOneLink(changes = {}, environment = {}) {
  const server = await startTestServer(environment);
  await copyFile('index.html', join(server.settings.APP_DIR, 'index.html'));
  const bride = await server.signUp();
  const { document, linked } = await addDesign(bride);
  return { server, bride, document, linked, linkId: await addLink(bride, [linked], changes) };
}

/** The status of the link's page, data, picture and preview. */
function statusesOf(server, linkId) {
  const paths = ['', '/gowns/0/front', '/preview'].map((path) => `/api/v1/links/${linkId}${path}`);
  return Promise.all(
    [`/shared/${linkId}`, ...paths].map(async (path) => (await server.request(path)).status),
  );
}
const OPEN = [200, 200, 200, 200];
const CLOSED = [404, 404, 404, 404];

/** From where to where, in shares of its height, a grey picture has been marked. */
async function markedBand(response) {
  const picture = sharp(await response.arrayBuffer()).greyscale();
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const isMarked = (value) => Math.abs(value - GREY) > 12;
  return [data.findIndex(isMarked), data.findLastIndex(isMarked)].map((at) => at / info.width / info.height);
}

test('a link shows the exact gown to anyone, and nothing else of hers', async () => {
  const { server, bride, linked, linkId } = await withOneLink({ caption: 'Mine', label: 'For work' });
  const { link } = await openAsGuest(server, linkId);
  expect(link).toMatchObject({ caption: 'Mine', host: null, gowns: [{ gown: linked.gown, back: null }] });
  const sent = JSON.stringify(link) + (await (await server.request(`/shared/${linkId}`)).text());
  for (const secret of [bride.id, bride.email, linked.front, linked.designId, 'private words', 'For work']) {
    expect(sent).not.toContain(secret);
  }
  expect(await failure(server.request(`/api/v1/links/${linkId}/gowns/1/front`))).toBe('404 not-found');
  expect(await failure(server.request(`/api/v1/links/${linkId}/gowns/0/pattern`))).toBe('404 not-found');
  expect((await server.request(`/feedback/${linkId}`)).status).toBe(404);
});

test('its pictures are watermarked by the plan she is on, and no cache may keep them', async () => {
  const { server, bride, linkId } = await withOneLink();
  const front = () => server.request(`/api/v1/links/${linkId}/gowns/0/front`);
  expect(await markedBand(await front())).toEqual([expect.closeTo(0.26, 1), expect.closeTo(0.74, 1)]);
  await putOnPlan(server, bride, 'basic_9_90');
  expect((await markedBand(await front()))[0]).toBeGreaterThan(0.94);

  const preview = await server.request(`/api/v1/links/${linkId}/preview`);
  for (const { headers } of [await front(), preview, await server.request(`/shared/${linkId}`)]) {
    expect(headers.get('Cache-Control')).toBe('no-store');
  }
  expect(await sharp(await preview.arrayBuffer()).metadata()).toMatchObject({ width: 1200, height: 630 });
});

test("a patterned gown's swatch goes with a share link, and not with a circle's", async () => {
  const { server, bride, linked } = await withOneLink();
  const swatch = await samplePicture(64, 64).png().toBuffer();
  await bride.upload(swatch);
  const gowns = [{ ...linked, gown: { ...linked.gown, pattern: sha256(swatch) } }];
  const { link } = await openAsGuest(server, await addLink(bride, gowns));
  const served = await (await server.request(link.gowns[0].pattern)).arrayBuffer();
  expect(await sharp(served).metadata()).toMatchObject({ format: 'jpeg', width: 64 });
  const circle = await addLink(bride, gowns, { purpose: 'circle', days: 7 });
  expect(await failure(server.request(`/api/v1/links/${circle}/gowns/0/pattern`))).toBe('404 not-found');
});

test("the page carries the link's own tags, in which her caption stays text", async () => {
  const caption = `"><script>alert(1)</script> $& </head>`;
  const { server, linkId } = await withOneLink({ caption }, { PUBLIC_URL: 'https://gowns.example.com' });
  const page = await (await server.request(`/shared/${linkId}`)).text();
  const escaped = '&quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt; $&amp; &lt;/head&gt;';
  expect(page.match(/<title>.*<\/title>/g)).toEqual([expect.stringMatching(/gown · Toile/)]);
  expect(page.match(/name="description"/g)).toHaveLength(1);
  expect(page).toContain(`property="og:description" content="${escaped}"`);
  expect(page).toContain(`name="twitter:description" content="${escaped}"`);
  expect(page).toContain(`"og:image" content="https://gowns.example.com/api/v1/links/${linkId}/preview"`);
  expect(page).not.toContain('<script>alert');
});

test('only she can revoke it, and then nothing of it opens, even if its command is replayed', async () => {
  const { server, bride, linked } = await withOneLink();
  const other = await server.signUp();
  const command = linkCommand([linked]);
  const { linkId } = command;
  await run(bride, command, 'once');
  expect(await failure(run(other, { type: 'revoke-link', linkId }))).toBe('404 not-found');
  expect(await statusesOf(server, linkId)).toEqual(OPEN);

  await run(bride, { type: 'revoke-link', linkId });
  expect((await run(bride, command, 'once')).status).toBe(200);
  expect(await failure(run(bride, command))).toBe('409 key-reused');
  const { linked: theirs } = await addDesign(other);
  expect(await failure(run(other, linkCommand([theirs], { linkId })))).toBe('409 key-reused');
  expect(await statusesOf(server, linkId)).toEqual(CLOSED);
  expect(await (await server.request(`/shared/${linkId}`)).text()).not.toContain('og:');
});

test('a link needs her own design and pictures, a long id and a short caption', async () => {
  const { server, bride, linked } = await withOneLink();
  const other = await server.signUp();
  const theirPicture = await samplePicture().png().toBuffer();
  await other.upload(theirPicture);
  expect([
    await failure(run(other, linkCommand([linked]))),
    await failure(run(bride, linkCommand([{ ...linked, back: sha256(theirPicture) }]))),
    await failure(run(bride, linkCommand([linked], { linkId: 'guessable' }))),
    await failure(run(bride, linkCommand([linked], { caption: 'a'.repeat(281) }))),
    await failure(run(bride, linkCommand([linked, linked]))),
    await failure(run(bride, linkCommand([linked], { purpose: 'circle' }))),
  ]).toEqual(['404 unknown-design', '404 not-found', ...Array(4).fill('400 invalid-request')]);
  expect((await run(bride, linkCommand([linked], { caption: '👰🏽‍♀️'.repeat(280) }))).status).toBe(200);
});

test('she can have only so many open, and revoking one makes room', async () => {
  const { server, bride, linked, linkId } = await withOneLink();
  await inDatabase(server, async (database) => {
    const row = await database.selectFrom('link').selectAll().executeTakeFirst();
    const copies = Array.from({ length: MAX_OPEN_LINKS - 1 }, (_, index) => ({
      ...row,
      id: `copy-${index}`,
    }));
    await database.insertInto('link').values(copies).execute();
  });
  expect(await failure(run(bride, linkCommand([linked])))).toBe('409 limit-reached');
  await run(bride, { type: 'revoke-link', linkId });
  expect((await run(bride, linkCommand([linked]))).status).toBe(200);
});

test('a view is a browser other than hers', async () => {
  const { server, bride, linkId } = await withOneLink();
  await bride.request(`/api/v1/links/${linkId}`);
  await server.request(`/shared/${linkId}`);
  await (await openAsGuest(server, linkId)).reopen();
  await openAsGuest(server, linkId);
  expect(await linksOf(bride)).toMatchObject([{ views: 2 }]);
});

test('deleting a design closes its links, and undoing that opens them', async () => {
  const { server, bride, document, linkId } = await withOneLink();
  const phone = await openDevice(bride);
  await phone.settled();
  const design = await phone.store.designs.get(document.id);
  await phone.store.designs.remove(design.id);
  await phone.settled();
  expect(await statusesOf(server, linkId)).toEqual(CLOSED);

  const restored = await phone.store.designs.restore(design);
  expect(restored).toEqual({ ...design, id: restored.id, updatedAt: restored.updatedAt });
  expect(await phone.store.versionsInUse(restored.id)).toEqual(new Set([design.currentVersionId]));
  await phone.settled();
  expect(await statusesOf(server, linkId)).toEqual(OPEN);
  expect(await phone.store.usage.left('render')).toBe(5);
});

test("another account cannot bring back a deleted design's links", async () => {
  const { server, bride, document, linkId } = await withOneLink();
  await bride.push('designs', { base: null, document: tombstone(document) });
  const other = await server.signUp();
  const { linked } = await addDesign(other);
  const moving = await run(other, { type: 'move-links', from: document.id, designId: linked.designId });
  expect(await moving.json()).toEqual({ result: { moved: 0 } });
  expect(await statusesOf(server, linkId)).toEqual(CLOSED);
});

test('a link made offline waits for its picture and its design, and never leaves her list', async () => {
  const { server, bride } = await withOneLink();
  const phone = await openDevice(bride, { online: false });
  const { id, versions } = await phone.store.designs.create(sampleDesign());
  const { hash } = await phone.store.pictures.add(await samplePictureFile());
  const gowns = [
    { designId: id, versionId: versions[0].id, gown: versions[0].gown, front: hash, back: null },
  ];
  const linkId = await phone.store.links.create(
    { purpose: 'share', caption: '', label: '', onForm: true, gowns },
    null,
  );
  const seen = [];
  const watching = phone.store.links.watchList().subscribe((links) => {
    seen.push(links.find((link) => link.linkId === linkId)?.pending);
  });

  // The design is held back until the command has come too early once.
  let wasEarly = false;
  phone.network = async ({ path, method }, send) => {
    if (method === 'POST' && path.endsWith('/designs') && !wasEarly) throw new TypeError('Dropped');
    const response = await send();
    wasEarly ||= path.includes('create-link') && response.status === 404;
    return response;
  };
  phone.setOnline(true);
  await phone.settled();
  await expect.poll(() => seen.at(-1), SOON).toBe(null);
  watching.unsubscribe();
  expect(new Set(seen)).toEqual(new Set(['creation', null]));
  expect(await statusesOf(server, linkId)).toEqual(OPEN);

  phone.setOnline(false);
  await phone.store.links.revoke(linkId);
  expect((await firstValueFrom(phone.store.links.watchList()))[0]).toMatchObject({ pending: 'revocation' });
  expect(await phone.store.versionsInUse(id)).toEqual(new Set());
  phone.setOnline(true);
  await phone.settled();
  expect(await statusesOf(server, linkId)).toEqual(CLOSED);
});

test('a link whose design is not coming is refused, blocks nothing, and can be removed', async () => {
  const { bride, linked } = await withOneLink();
  const phone = await openDevice(bride);
  const gowns = [{ ...linked, designId: 'never-made' }];
  const linkId = await phone.store.links.create(
    { purpose: 'share', caption: '', label: '', onForm: true, gowns },
    null,
  );
  await phone.store.usage.record('render');
  await expect.poll(() => phone.backlog(), SOON).toMatchObject({ waiting: 1, refused: 1 });
  await phone.store.links.revoke(linkId);
  expect(await phone.backlog()).toMatchObject({ waiting: 0 });
});

test("the log is never told a link's id", () => {
  const paths = ['/shared/abc', '/feedback/abc', '/api/v1/links/abc/vote', '/commands/create-link-abc'];
  expect(paths.map(loggedPath).join()).not.toContain('abc');
});
