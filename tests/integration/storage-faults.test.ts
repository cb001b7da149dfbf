import '../support/browser-globals.ts';
import { Dexie } from 'dexie';
import { forceCloseDatabase } from 'fake-indexeddb';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { photoWearer } from '../../src/domain/documents/photo.ts';
import { writeWorkFile } from '../../src/local/backup/write-work-file.ts';
import { collectionDatabase, eraseDatabase } from '../../src/local/device/database-names.ts';
import { dismissStorageFault, getStorageFault } from '../../src/local/storage-fault.ts';
import { cleanUpIfDue, cleanUpPictures } from '../../src/local/store/clean-up.ts';
import { Workspace } from '../../src/local/store/workspace.ts';
import { sampleDesign, samplePictureFile } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

const HOUR = 3_600_000;

afterEach(dismissStorageFault);

async function signedIn() {
  const bride = await (await startTestServer()).signUp();
  const phone = await openDevice(bride);
  await phone.settled();
  return { bride, phone };
}

const promptsOf = (designs) => designs.map(({ prompt }) => prompt).sort();
const promptsOnServer = async (bride) =>
  promptsOf((await bride.pull('designs')).documents.map(({ data }) => data));

/** Makes writes to the named stores fail as they do on a full disk, for as long as `isFull` says. */
function fillDisk(stores, isFull = () => true) {
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (stores.includes(this.name) && isFull()) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, values);
  });
  onTestFinished(() => full.mockRestore());
  return () => full.mockRestore();
}

describe('while the app is open', () => {
  test('connections that the browser closes are made again, and a write meanwhile just waits', async () => {
    const { bride, phone } = await signedIn();
    const lists = [];
    const watching = phone.store.designs.watchList().subscribe((designs) => lists.push(promptsOf(designs)));
    forceCloseDatabase(
      (await phone.workspace.documents.designs.storageInstance.internals).dexieDb.backendDB(),
    );
    forceCloseDatabase(phone.workspace.device.backendDB());
    await phone.store.designs.create(sampleDesign('lace'));
    await phone.settled();
    watching.unsubscribe();

    expect([lists.at(-1), await promptsOnServer(bride), getStorageFault()]).toEqual([
      ['lace'],
      ['lace'],
      null,
    ]);
  });

  test('deleted databases get back what only this device had, and the server gives the rest', async () => {
    const { bride, phone } = await signedIn();
    const { designs, draft, pictures } = phone.store;
    await designs.create(sampleDesign('sent'));
    const edited = await designs.create(sampleDesign('edited'));
    draft.update({ message: 'ivory' });
    await draft.flush();
    await phone.settled();
    phone.setOnline(false);
    await designs.update(edited.id, { favourite: true });
    await designs.create(sampleDesign('unsent'));
    const { hash } = await pictures.add(await samplePictureFile());
    await expect.poll(() => phone.workspace.unsent.pictures.size, SOON).toBe(1);

    await eraseDatabase(phone.workspace.device.name);
    await expect.poll(() => getStorageFault()?.code, SOON).toBe('storage-cleared');
    await phone.reload();
    expect(promptsOf(await phone.store.designs.list())).toEqual(['edited', 'unsent']);
    expect(phone.store.draft.value.message).toBe('ivory');

    phone.setOnline(true);
    await phone.settled();
    expect(promptsOf(await phone.store.designs.list())).toEqual(['edited', 'sent', 'unsent']);
    expect(await phone.store.designs.get(edited.id)).toMatchObject({ favourite: true, overwritten: [] });
    expect((await bride.request(`${bride.root}/pictures/${hash}`)).status).toBe(200);
    expect((await bride.pull('records')).documents).toMatchObject([{ data: { counts: { render: 3 } } }]);
  });

  test('one collection deleted by itself is pulled again from the start', async () => {
    const { phone } = await signedIn();
    await phone.store.designs.create(sampleDesign('sent'));
    await phone.settled();
    await Dexie.delete(collectionDatabase(phone.workspace.device.name, 'designs'));
    await expect.poll(() => getStorageFault()?.code, SOON).toBe('storage-cleared');
    await expect.poll(async () => promptsOf(await phone.store.designs.list()), SOON).toEqual(['sent']);
  });

  test("databases erased by another tab's sign-out stay erased", async () => {
    const workspace = await Workspace.open('left', null, () => false);
    const { designs } = await workspace.storeFor(null);
    await designs.create(sampleDesign());
    await eraseDatabase('left');
    await expect(designs.create(sampleDesign())).rejects.toMatchObject({ code: 'storage-unavailable' });
    await workspace.close();
    expect((await Dexie.getDatabaseNames()).filter((name) => name.includes('left'))).toEqual([]);
  });
});

test('a database newer than the code is refused and left alone, and her work can still be exported', async () => {
  const workspace = await Workspace.open('newer', null);
  const store = await workspace.storeFor(null);
  await store.designs.create(sampleDesign());
  await store.pictures.add(await samplePictureFile());
  const later = new Dexie('newer');
  later.version(2).stores({ pictures: 'hash, savedAt', outbox: '++position, &key' });
  (await later.open()).close();

  await expect.poll(() => getStorageFault()?.code, SOON).toBe('storage-newer');
  await expect(store.designs.create(sampleDesign())).rejects.toMatchObject({ code: 'storage-newer' });
  await workspace.close();
  await expect(Workspace.open('newer', null)).rejects.toMatchObject({ name: 'VersionError' });
  expect(await indexedDB.databases()).toContainEqual({ name: 'newer', version: 20 });
  const exported = await writeWorkFile({ name: 'newer', accountId: null });
  expect(exported).toMatchObject({ designs: 1, pictures: 1, complete: true });
});

describe('on a full disk', () => {
  test('she is told, and what she typed can be exported and is saved once there is room', async () => {
    const { bride, phone } = await signedIn();
    const makeRoom = fillDisk(['docs']);
    phone.store.draft.update({ message: 'ivory satin' });
    await expect(phone.workspace.flush()).rejects.toMatchObject({ code: 'storage-full' });
    expect(getStorageFault().message).toContain('no room left');
    const { file } = await writeWorkFile(
      { name: phone.workspace.device.name, accountId: bride.id },
      phone.workspace,
    );
    expect(await file.text()).toContain('ivory satin');

    makeRoom();
    await phone.workspace.flush();
    await phone.reload();
    expect(phone.store.draft.value.message).toBe('ivory satin');
  });

  test('what could not be pulled is pulled once there is room', async () => {
    const { bride, phone } = await signedIn();
    await phone.workspace.stopSync();
    const laptop = await openDevice(bride);
    await laptop.store.designs.create(sampleDesign('lace'));
    await laptop.settled();
    await laptop.workspace.stopSync();
    const makeRoom = fillDisk(['docs']);
    phone.sync();
    await expect.poll(() => getStorageFault()?.code, SOON).toBe('storage-full');

    makeRoom();
    await expect.poll(async () => promptsOf(await phone.store.designs.list()), SOON).toEqual(['lace']);
  });

  test('a new picture takes the place of one that the server has', async () => {
    const { phone } = await signedIn();
    await phone.store.pictures.add(await samplePictureFile());
    await phone.settled();
    let attempts = 0;
    fillDisk(['pictures'], () => attempts++ === 0);
    const { hash } = await phone.store.pictures.add(await samplePictureFile());
    expect(await phone.workspace.device.pictures.toCollection().primaryKeys()).toEqual([hash]);
  });
});

test('clean-up never takes a picture that the server lacks or a draft needs', async () => {
  const { phone } = await signedIn();
  const { store, workspace } = phone;
  const add = async () => store.pictures.add(await samplePictureFile());
  const [forgotten, front, inspiration] = [await add(), await add(), await add()];
  const photo = await store.addPhoto({
    master: await samplePictureFile(),
    preview: await samplePictureFile(),
  });
  const design = sampleDesign();
  design.versions[0].front = front;
  await store.designs.create(design);
  store.draft.update({ inspirationPhotos: [inspiration.hash] });
  await store.draft.reopen(null);
  store.draft.update({ wearer: photoWearer(photo, null) });
  await workspace.flush();
  await phone.settled();
  phone.setOnline(false);
  const unsent = await add();

  const held = async () => new Set(await workspace.device.pictures.toCollection().primaryKeys());
  const hashes = (...pictures) => new Set(pictures.map(({ hash }) => hash));
  const needed = [inspiration, photo.master, photo.preview, unsent];
  await cleanUpIfDue(workspace.databases.current);
  expect(await held()).toEqual(hashes(...needed, front, forgotten));

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3 * HOUR + 1000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await cleanUpIfDue(workspace.databases.current);
  expect(await held()).toEqual(hashes(...needed, front));
  await cleanUpPictures(workspace.databases.current, 'make-room');
  expect(await held()).toEqual(hashes(...needed));

  phone.setOnline(true);
  expect((await store.pictures.get(front.hash)).size).toBeGreaterThan(0);
});
