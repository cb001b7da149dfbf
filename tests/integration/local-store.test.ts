import '../support/browser-globals.ts';
import { Dexie } from 'dexie';
import { firstValueFrom } from 'rxjs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addVersion } from '../../src/domain/documents/design.ts';
import { EMPTY_DRAFT } from '../../src/domain/documents/draft.ts';
import { photoWearer } from '../../src/domain/documents/photo.ts';
import { eraseDatabase, VISITOR_DATABASE } from '../../src/local/device/database-names.ts';
import { moveVisitorWork, openVisitorWorkspace } from '../../src/local/store/visitor-work.ts';
import { sampleDesign, samplePictureFile, sampleVersion } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

const HOUR = 3_600_000;

async function signedIn() {
  const bride = await (await startTestServer()).signUp();
  return { bride, device: await openDevice(bride) };
}

function skipAhead(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

/** Leaves a visitor's draft on the device. */
async function visit() {
  onTestFinished(() => eraseDatabase(VISITOR_DATABASE));
  const visitor = await openVisitorWorkspace();
  const store = await visitor.storeFor(null);
  const photo = await store.addPhoto({
    master: await samplePictureFile(),
    preview: await samplePictureFile(),
  });
  store.draft.update({ wearer: photoWearer(photo, null), category: 'wedding', generateRequested: true });
  store.draft.update({ message: 'ivory satin' });
  const draft = store.draft.value;
  await visitor.close();
  return draft;
}

describe("a visitor's work", () => {
  test('moves into her account, ahead of the draft already there, and leaves nothing behind', async () => {
    const { bride, device } = await signedIn();
    const draft = await visit();
    device.store.draft.update({ message: 'an earlier idea' });
    await device.workspace.flush();
    await moveVisitorWork(device.workspace);
    await device.reload();
    await device.settled();

    expect(device.store.draft.value).toEqual(draft);
    expect((await bride.pull('drafts')).documents).toHaveLength(2);
    expect((await bride.request(`${bride.root}/pictures/${draft.wearer.master.hash}`)).status).toBe(200);
    expect(
      (await Dexie.getDatabaseNames()).filter((name) => /^(rxdb-dexie-)?toile-visitor/.test(name)),
    ).toEqual([]);
  });

  test.each([
    [23, true],
    [25, false],
  ])('after %i hours is kept: %s', async (hours, isKept) => {
    const draft = await visit();
    skipAhead(hours * HOUR);
    const visitor = await openVisitorWorkspace();
    const found = [(await visitor.storeFor(null)).draft.value, await visitor.device.pictures.count()];
    await visitor.close();
    expect(found).toEqual(isKept ? [draft, 2] : [EMPTY_DRAFT, 0]);
  });
});

describe("an account's draft", () => {
  test('saves itself, and follows her to another device until it is cleared', async () => {
    const { bride, device } = await signedIn();
    const laptop = await openDevice(bride);
    device.store.draft.update({ message: 'ivory' });
    await expect.poll(() => laptop.store.draft.value.message, SOON).toBe('ivory');

    await device.store.draft.clear();
    await expect.poll(() => laptop.store.draft.value, SOON).toEqual(EMPTY_DRAFT);
  });

  test('keeps what she is typing when it is deleted elsewhere', async () => {
    const { bride, device } = await signedIn();
    const laptop = await openDevice(bride);
    device.store.draft.update({ category: 'evening' });
    await expect.poll(() => laptop.store.draft.value.category, SOON).toBe('evening');

    laptop.setOnline(false);
    laptop.store.draft.update({ message: 'emerald velvet' });
    await device.store.draft.clear();
    await device.settled();
    laptop.setOnline(true);
    await laptop.settled();

    const typed = { category: 'evening', message: 'emerald velvet' };
    expect((await bride.pull('drafts')).documents).toMatchObject([{ deleted: true }, { data: typed }]);
    await expect.poll(() => laptop.store.draft.value, SOON).toMatchObject(typed);
  });

  test('is saved at each keystroke, but not pushed at each', async () => {
    const { bride, device } = await signedIn();
    await device.settled();
    const message = 'ivory satin ball gown with a sweetheart neckline';
    for (let length = 1; length <= message.length; length += 1) {
      device.store.draft.update({ message: message.slice(0, length) });
      await device.store.draft.flush();
    }
    await device.settled();

    const { documents, checkpoint } = await bride.pull('drafts');
    expect(documents).toMatchObject([{ data: { message }, overwritten: [] }]);
    expect(checkpoint).toBeLessThan(message.length / 2);
  });

  test('is not restored after a day, but is not deleted either', async () => {
    const { bride, device } = await signedIn();
    device.store.draft.update({ category: 'evening' });
    await device.workspace.flush();
    skipAhead(25 * HOUR);
    await device.reload();
    await device.settled();

    expect(device.store.draft.value).toEqual(EMPTY_DRAFT);
    expect((await bride.pull('drafts')).documents).toMatchObject([{ data: { category: 'evening' } }]);
  });

  test('is listed once it is an earlier one, and can be reopened, without generating, or deleted', async () => {
    const { device } = await signedIn();
    const earlier = () => firstValueFrom(device.store.draft.watchEarlier());
    device.store.draft.update({ message: 'velvet', generateRequested: true });
    await device.workspace.flush();
    expect(await earlier()).toEqual([]);
    skipAhead(25 * HOUR);
    await device.reload();
    device.store.draft.update({ message: 'lace' });

    await device.store.draft.reopen((await earlier())[0].id);
    await device.reload();
    expect(device.store.draft.value).toMatchObject({ message: 'velvet', generateRequested: false });
    expect(await earlier()).toMatchObject([{ message: 'lace' }]);
    await device.store.drafts.remove((await earlier())[0].id);
    expect(await earlier()).toEqual([]);
  });
});

describe('documents', () => {
  test("are listed newest first, and a client's are seen only through her store", async () => {
    const { device } = await signedIn();
    const clientStore = await device.workspace.storeFor('client-1');
    const hers = await clientStore.designs.create(sampleDesign());
    await device.store.designs.create(sampleDesign('older'));
    skipAhead(1000);
    await device.store.designs.create(sampleDesign('newer'));

    expect(await device.store.designs.list()).toMatchObject([{ prompt: 'newer' }, { prompt: 'older' }]);
    expect(await device.store.designs.list(1)).toMatchObject([{ prompt: 'newer' }]);
    expect(await device.store.designs.get(hers.id)).toBeNull();
    expect(await clientStore.designs.list()).toEqual([hers]);
  });

  test('take simultaneous changes one after another', async () => {
    const { device } = await signedIn();
    const { id } = await device.store.designs.create(sampleDesign());
    const append = () => device.store.designs.update(id, (design) => addVersion(design, sampleVersion()));
    await Promise.all([append(), append(), append()]);
    expect((await device.store.designs.get(id)).versions).toHaveLength(4);
  });

  test('are changed as stored, by a tab that has not yet heard what another wrote', async () => {
    const { device } = await signedIn();
    await device.workspace.stopSync();
    const { designs } = device.store;
    const { id } = await designs.create(sampleDesign());
    await designs.list();
    const { dexieTable } = await device.workspace.documents.designs.storageInstance.internals;
    await dexieTable.update(id, { 'document.data.prompt': 'newer', _rev: '2-othertab' });
    expect(await designs.update(id, { favourite: true })).toMatchObject({ prompt: 'newer', favourite: true });
  });

  test('keep the fields a later version added', async () => {
    const { device } = await signedIn();
    const design = { ...sampleDesign(), occasion: 'garden' };
    design.versions[0].gown.petticoat = 'hooped';
    const { id } = await device.store.designs.create(design);
    const edited = await device.store.designs.update(id, (latest) => addVersion(latest, sampleVersion()));
    expect([edited.occasion, edited.versions[0].gown.petticoat]).toEqual(['garden', 'hooped']);
  });

  test('are refused on the device if the server would refuse them', async () => {
    const { device } = await signedIn();
    const design = await device.store.designs.create(sampleDesign());
    await expect(device.store.designs.update(design.id, sampleDesign())).rejects.toMatchObject({
      code: 'document-invalid',
    });
    expect(await device.store.designs.get(design.id)).toEqual(design);
  });
});
