import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { finishId } from '../../src/domain/documents/finish.ts';
import { DEFAULT_FIGURE } from '../../src/domain/figure.ts';
import { difference, eventually, filesOf, signUpBride, startFinishing } from '../support/finishing.ts';
import { inDatabase, putOnPlan, rowsOf } from '../support/sharing.ts';
import { PASSWORD, sha256 } from '../support/test-server.ts';

vi.mock('../../server/modules/photoreal/providers/frames.ts', () => import('../support/small-frames.ts'));

const hashesOf = ({ front, back }) =>
  [front, back].flatMap(({ picture }) => [picture.hash, picture.thumbnail]);

async function exportOf(bride) {
  const response = await bride.request(`${bride.root}/export`);
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

describe('consent', () => {
  test('can be withdrawn, which cuts off her call and lets no more be sent', async () => {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const [running, waiting] = [await bride.generate(), await bride.generate()];
    const call = double.hold();
    await running.ask();
    await call.arrived;
    await waiting.ask();
    expect(await bride.command({ type: 'set-finish-consent', providerId: null })).toEqual({ cancelled: 2 });
    await call.abandoned;
    expect(await waiting.finish()).toMatchObject({
      phase: 'failed',
      error: 'no-consent',
      isRetryIncluded: true,
    });
    expect(double.calls).toHaveLength(1);
  });

  test('is asked again when the provider changes, even for a job that was waiting', async () => {
    const { double, server } = await startFinishing();
    const named = async () => (await (await server.request('/api/v1/settings')).json()).photoreal;
    expect(await named()).toEqual({
      id: expect.any(String),
      name: 'Google Gemini',
      privacy: expect.any(String),
    });
    const bride = await signUpBride(server);
    const version = await bride.generate();
    const call = double.hold();
    await version.ask();
    await call.arrived;

    server.settings.IMAGE_PROVIDER_NAME = 'Another Service';
    const restarted = server.restart();
    call.release();
    await restarted;
    expect(await version.ended()).toMatchObject({
      error: 'no-consent',
      front: { provider: 'Google Gemini' },
    });
    expect(double.calls).toHaveLength(1);
    await bride.agree();
    expect(await version.finish()).toMatchObject({
      phase: 'complete',
      back: { provider: 'Another Service' },
    });

    server.settings.IMAGE_PROVIDER = undefined;
    await server.restart();
    expect(await named()).toBeUndefined();
    expect(await version.ask({ again: true })).toEqual({ phase: 'failed', error: 'not-set-up' });
  });
});

test('a free account gets only watermarked pictures, until she upgrades', async () => {
  const { double, server } = await startFinishing();
  const bride = await signUpBride(server);
  const version = await bride.generate();
  const marked = await version.finish();
  const markedFront = await bride.download(marked.front.picture.hash);
  const exported = await exportOf(bride);
  expect([marked.front.isWatermarked, marked.back.isWatermarked]).toEqual([true, true]);
  expect(sha256(exported[`pictures/${marked.front.picture.hash}.webp`])).toBe(sha256(markedFront));
  expect(Buffer.from(exported['data/document.json']).toString()).toContain(
    JSON.stringify(marked.front.prompt),
  );
  const reachable = (await rowsOf(server, 'picture')).map(({ hash }) => hash);

  await putOnPlan(server, bride, 'basic_9_90');
  const clean = await version.read();
  const cleanFront = await bride.download(clean.front.picture.hash);
  expect([clean.front.isWatermarked, clean.back.isWatermarked]).toEqual([false, false]);
  expect(reachable).not.toContain(clean.front.picture.hash);
  expect(Object.values(exported).map(sha256)).not.toContain(sha256(cleanFront));
  expect(await difference(markedFront, cleanFront)).toBeGreaterThan(1.5);
  const nearestSent = async (picture) =>
    Math.min(...(await Promise.all(double.calls[1].images.map((image) => difference(image, picture)))));
  expect(await nearestSent(cleanFront)).toBeLessThan(await nearestSent(markedFront));
  expect(await filesOf(server, bride)).toHaveLength(2 + 4);

  const next = await (await version.edit({ prompt: 'longer' })).finish();
  expect(next.front.isWatermarked).toBe(false);
});

describe('deleting', () => {
  /** One finish that is complete, and one of a later version with its call under way. */
  async function inMidJob() {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const wearer = await bride.addPhoto();
    const done = await bride.generate({ wearer });
    const finish = await done.finish();
    const running = await done.edit();
    const call = double.hold();
    await running.ask();
    await call.arrived;
    return { double, server, bride, wearer, done, finish, running, call };
  }

  test('a photo takes its finishes and jobs, and leaves those of other designs', async () => {
    const { double, server, bride, wearer, done, finish, running, call } = await inMidJob();
    const [other, waiting] = [await bride.generate(), await bride.generate()];
    double.hold().release();
    double.hold().release();
    const later = double.hold();
    await other.ask();
    await running.cancel();
    await call.abandoned;
    const kept = await other.ended();
    await running.ask();
    await later.arrived;
    await waiting.ask();

    await bride.command({ type: 'delete-photo', photoId: wearer.photoId, figure: DEFAULT_FIGURE });
    await later.abandoned;
    expect(await done.read()).toMatchObject({ front: null, back: null });
    expect(await running.read()).toMatchObject({ phase: 'cancelled' });
    expect(await waiting.ended()).toMatchObject({ phase: 'complete' });
    const erasure = (await bride.records()).find(({ kind }) => kind === 'erasure');
    expect(erasure.data.pictures).toEqual(expect.arrayContaining(hashesOf(finish)));
    for (const hash of hashesOf(finish)) expect(await bride.download(hash)).toBeUndefined();
    for (const hash of hashesOf(kept)) expect(await bride.download(hash)).toBeDefined();
    expect((await filesOf(server, bride)).filter((name) => name.startsWith('originals'))).toHaveLength(4);

    const face = { left: 0.4, top: 0.1, width: 0.1, height: 0.1 };
    const drawnOnHer = { ...done.guides, front: { hash: (await bride.addPicture()).hash, face } };
    expect(await done.ask({ guides: drawnOnHer })).toEqual({ phase: 'cancelled', error: null });
  });

  test('a design cancels its job at once, and its finishes go when it is too late to undo', async () => {
    const { server, bride, done, finish, call } = await inMidJob();
    const timePasses = async () => {
      const dueAt = new Date(0).toISOString();
      await inDatabase(server, (database) => database.updateTable('finishRemoval').set({ dueAt }).execute());
      await server.restart();
      await eventually(async () => expect(await rowsOf(server, 'finishRemoval')).toEqual([]));
    };
    const undo = await done.deleteDesign();
    await call.abandoned;
    expect(await bride.changeRequests()).toBe(0);

    const restored = await undo();
    await timePasses();
    expect(await bride.record(finishId(done))).toMatchObject({ deleted: true, data: {} });
    const moved = await bride.record(finishId({ ...done, designId: restored.designId }));
    expect(moved.data).toEqual({ ...finish, designId: restored.designId });
    expect(await bride.download(finish.front.picture.hash)).toBeDefined();
    expect(await rowsOf(server, 'finishOriginal')).toHaveLength(2);

    await restored.deleteDesign();
    await timePasses();
    expect((await filesOf(server, bride)).filter((name) => name.endsWith('.webp'))).toEqual([]);
    expect(await restored.ask()).toEqual({ phase: 'cancelled', error: null });
  });

  test('her account leaves no file or job, and only a nameless count of calls', async () => {
    const { server, bride, call } = await inMidJob();
    const response = await bride.request(`${bride.root}/deletion`, { json: { password: PASSWORD } });
    expect(response.status).toBe(204);
    await call.abandoned;
    expect(await filesOf(server, bride)).toEqual([]);
    expect([await rowsOf(server, 'finishJob'), await rowsOf(server, 'finishOriginal')]).toEqual([[], []]);
    const calls = await rowsOf(server, 'finishCall');
    expect(calls.map(({ accountId, outcome }) => `${accountId} ${outcome}`)).toEqual([
      'null made',
      'null made',
      'null cancelled',
    ]);
  });
});
