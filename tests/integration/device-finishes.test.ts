import '../support/browser-globals.ts';
import { expect, test, vi } from 'vitest';
import { startDesign } from '../../src/domain/documents/design.ts';
import { DEFAULT_FIGURE } from '../../src/domain/figure.ts';
import { cleanUpPictures } from '../../src/local/store/clean-up.ts';
import { deletePhoto } from '../../src/local/store/her-photos.ts';
import { requestFinish } from '../../src/workbench/photoreal/request-finish.ts';
import { signUpBride, startFinishing } from '../support/finishing.ts';
import { sampleVersion } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';

const faceBox = { left: 0.4, top: 0.1, width: 0.2, height: 0.15 };

/** A design on a photo, whose finish she has asked for while offline. */
async function askOffline(fields = async (_bride) => ({})) {
  const { double, server } = await startFinishing();
  const bride = await signUpBride(server);
  const wearer = await bride.addPhoto();
  const pictures = { front: { ...(await bride.addPicture()), faceBox }, back: await bride.addPicture() };
  const device = await openDevice(bride);
  await device.settled();
  device.setOnline(false);
  const { store } = device;
  const design = await store.designs.create(
    startDesign({ ...sampleVersion(), method: 'prompt', wearer, ...pictures, ...(await fields(bride)) }),
  );
  const version = { designId: design.id, versionId: design.currentVersionId };
  await requestFinish(store, design, { ...version, view: 'front' });
  expect(await store.finishes.get(version)).toMatchObject({ phase: 'unsent' });
  return { double, bride, device, store, design, version };
}

test('a finish asked for offline is made on reconnect, with its inspiration, and stays on the device', async () => {
  const { double, device, store, version } = await askOffline(async (bride) => ({
    inspirationPhotos: [(await bride.addPicture()).hash],
  }));
  const { outbox, pictures, backedUp } = device.workspace.device;
  expect((await outbox.toArray()).at(-1).command).toMatchObject({
    action: 'edit-with-inspiration',
    guides: { front: { face: faceBox }, back: { face: null } },
  });

  device.setOnline(true);
  const hashes = await vi.waitFor(async () => {
    const { front, back } = await store.finishes.get(version);
    const made = [front.picture.hash, back.picture.hash];
    expect(await backedUp.where('hash').anyOf(made).count()).toBe(2);
    return made;
  }, SOON);
  expect(double.calls).toHaveLength(2);

  await backedUp.toCollection().modify({ usedAt: 0 });
  await cleanUpPictures(device.workspace.databases.current, 'tidy');
  expect(await pictures.where('hash').anyOf(hashes).count()).toBe(2);
});

test.each(
  Object.entries({
    cancels: ({ store, version }) => store.finishes.cancel(version),
    withdraws: ({ store }) => store.finishes.withdraw(),
    'deletes the design': ({ store, design }) => store.designs.remove(design.id),
    'deletes the photo': async ({ store, device, design }) => {
      const photo = await store.photos.get(design.wearer.photoId);
      const { databases } = device.workspace;
      await deletePhoto({ store, databases }, { photo, designIds: [design.id], linkIds: [] }, DEFAULT_FIGURE);
    },
  }),
)('the server never hears of a request if she %s first', async (_, change) => {
  const asked = await askOffline();
  await change(asked);
  asked.device.setOnline(true);
  await asked.device.settled();
  expect((await asked.bride.records()).filter(({ kind }) => kind === 'finish')).toEqual([]);
  expect(await asked.store.finishes.get(asked.version)).toBeNull();
});
