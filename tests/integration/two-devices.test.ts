import { firstValueFrom } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { addVersion, setPictures } from '../../src/domain/documents/design.ts';
import { sampleDesign, samplePictureFile, sampleVersion } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

async function oneDevice(options?) {
  const server = await startTestServer();
  const bride = await server.signUp();
  return { server, bride, phone: await openDevice(bride, options) };
}

/** A phone and a laptop that hold the same design, and have both gone offline. */
async function apart() {
  const { bride, phone } = await oneDevice();
  const { id } = await phone.store.designs.create(sampleDesign());
  await phone.settled();
  const laptop = await openDevice(bride);
  await laptop.settled();
  phone.setOnline(false);
  laptop.setOnline(false);
  return { id, bride, phone, laptop };
}

/** Brings the devices back in the order given, and gives the designs they then agree on. */
async function reunite(first, second) {
  for (const device of [first, second]) {
    device.setOnline(true);
    await device.settled();
  }
  const designs = await second.store.designs.list();
  await expect.poll(() => first.store.designs.list(), SOON).toEqual(designs);
  return designs;
}

test('a design made offline reaches another device with its picture, which is uploaded once', async () => {
  const { bride, phone } = await oneDevice({ online: false });
  const file = await samplePictureFile();
  const front = await phone.store.pictures.add(file);
  await phone.store.pictures.add(file);
  const design = await phone.store.designs.create(sampleDesign());
  await phone.reload();
  expect(await phone.backlog()).toMatchObject({ waiting: 3 });

  const laptop = await openDevice(bride);
  await expect(laptop.store.pictures.get(front.hash)).rejects.toMatchObject({ code: 'picture-missing' });
  const paths = [];
  phone.network = ({ path }, send) => paths.push(path) && send();
  phone.setOnline(true);
  await phone.settled();

  await expect.poll(() => laptop.store.designs.list(), SOON).toEqual([design]);
  await laptop.store.pictures.get(front.hash);
  laptop.setOnline(false);
  expect(await (await laptop.store.pictures.get(front.hash)).arrayBuffer()).toEqual(
    await file.blob.arrayBuffer(),
  );
  expect(paths.filter((path) => path.includes('/pictures/'))).toHaveLength(1);
});

describe('edits made apart', () => {
  test('to different fields both win', async () => {
    const { id, phone, laptop } = await apart();
    await phone.store.designs.update(id, { favourite: true });
    await laptop.store.designs.update(id, { prompt: 'lace' });
    expect(await reunite(phone, laptop)).toMatchObject([
      { favourite: true, prompt: 'lace', overwritten: [] },
    ]);
  });

  test('to the same field keep the value that lost', async () => {
    const { id, phone, laptop } = await apart();
    await phone.store.designs.update(id, { prompt: 'tulle' });
    await laptop.store.designs.update(id, { prompt: 'lace' });
    expect(await reunite(phone, laptop)).toMatchObject([
      { prompt: 'lace', overwritten: [{ field: 'prompt', value: 'tulle' }] },
    ]);
  });

  test('to the history keep every version', async () => {
    const { id, phone, laptop } = await apart();
    await phone.store.designs.update(id, (design) => addVersion(design, sampleVersion('shorter')));
    await laptop.store.designs.update(id, (design) => addVersion(design, sampleVersion('longer')));
    const [{ versions }] = await reunite(phone, laptop);
    expect(versions.map(({ prompt }) => prompt).slice(1)).toEqual(['shorter', 'longer']);
  });

  test.each(['before', 'after'])('come back as a copy when a delete arrives %s them', async (order) => {
    const { id, phone, laptop } = await apart();
    await phone.store.designs.remove(id);
    await laptop.store.designs.update(id, { prompt: 'lace' });
    const designs = await (order === 'before' ? reunite(phone, laptop) : reunite(laptop, phone));
    expect(designs).toMatchObject([{ prompt: 'lace', copyOf: id }]);
    expect(await laptop.store.designs.get(id)).toBeNull();
  });
});

describe('what a merge decided', () => {
  const conflictsOn = (device) => firstValueFrom(device.store.watchConflicts());

  test('is told on both devices, and restored or dismissed for both', async () => {
    const { id, phone, laptop } = await apart();
    const draw = async ({ store }, prompt) => {
      const front = await store.pictures.add(await samplePictureFile());
      await store.designs.update(id, (design) => ({
        prompt,
        ...setPictures(design, design.currentVersionId, { front }),
      }));
      return front;
    };
    const [lost, kept] = [await draw(phone, 'tulle'), await draw(laptop, 'lace')];
    await reunite(phone, laptop);
    const told = [
      { type: 'overwritten', field: 'prompt', lost: 'tulle', kept: 'lace' },
      { type: 'overwritten', lost, kept },
    ];
    for (const device of [phone, laptop]) expect(await conflictsOn(device)).toMatchObject(told);

    const [words, picture] = await conflictsOn(phone);
    await words.dismiss();
    await picture.restore();
    expect(await reunite(phone, laptop)).toMatchObject([{ prompt: 'lace', versions: [{ front: lost }] }]);
    expect(await conflictsOn(laptop)).toEqual([]);
  });

  test('includes a rescued copy, until she has seen it', async () => {
    const { id, phone, laptop } = await apart();
    await phone.store.designs.remove(id);
    await laptop.store.designs.update(id, { prompt: 'lace' });
    await reunite(phone, laptop);
    const conflicts = await conflictsOn(phone);
    expect(conflicts).toMatchObject([{ type: 'rescued', kind: 'design', document: { copyOf: id } }]);

    await conflicts[0].dismiss();
    expect(await reunite(phone, laptop)).toMatchObject([{ prompt: 'lace', overwritten: [] }]);
  });
});

describe('a refused edit', () => {
  test.each([
    ['retry', 'lace'],
    ['discard', 'ivory satin ball gown'],
  ])("outlasts another device's change, which %s then keeps", async (choice, prompt) => {
    const { id, phone, laptop } = await apart();
    const refusal = { conflicts: [], refused: [{ id, message: 'Unknown neckline' }] };
    phone.network = ({ method }, send) => (method === 'POST' ? Response.json(refusal) : send());
    await phone.store.designs.update(id, { prompt: 'lace' });
    phone.setOnline(true);
    await expect.poll(() => phone.backlog(), SOON).toMatchObject({ refused: 1 });
    await laptop.store.designs.update(id, { favourite: true });
    await laptop.store.designs.create(sampleDesign());
    laptop.setOnline(true);
    await expect.poll(() => phone.store.designs.list(), SOON).toHaveLength(2);

    phone.network = (_request, send) => send();
    const { items } = await phone.backlog();
    expect(items).toMatchObject([{ id, kind: 'design', words: 'lace', refusal: 'Unknown neckline' }]);
    await phone.workspace[choice](items[0]);
    expect((await reunite(phone, laptop))[1]).toMatchObject({ prompt, favourite: true, overwritten: [] });
  });
});

describe('faults', () => {
  test('a push that she never heard was stored is still the base when another device builds on it', async () => {
    const { id, bride, phone, laptop } = await apart();
    phone.network = async ({ method }, send) => {
      if (method === 'POST') await send();
      throw new TypeError('The answer was lost');
    };
    await phone.store.designs.update(id, { favourite: true, prompt: 'tulle' });
    phone.setOnline(true);
    await expect.poll(async () => (await bride.pull('designs')).documents[0].data.favourite, SOON).toBe(true);
    phone.setOnline(false);
    await phone.reload();
    await phone.store.designs.update(id, { favourite: false });

    laptop.setOnline(true);
    await expect.poll(async () => (await laptop.store.designs.get(id)).prompt, SOON).toBe('tulle');
    await laptop.store.designs.update(id, { prompt: 'lace' });
    phone.network = (_request, send) => send();
    expect(await reunite(laptop, phone)).toMatchObject([
      { favourite: false, prompt: 'lace', overwritten: [] },
    ]);
  });

  test('a slow pull never takes her back, however much she has changed meanwhile', async () => {
    const { bride, phone } = await oneDevice();
    const { designs } = phone.store;
    const { id } = await designs.create(sampleDesign());
    await phone.settled();
    let release: (() => void) | undefined;
    phone.network = async ({ path }, send) => {
      const response = await send();
      const isFirst = path.includes('/sync/designs?') && (await response.clone().text()).includes('"0"');
      if (isFirst && !release) {
        await new Promise((resolve) => {
          release = resolve;
        });
      }
      return response;
    };
    await designs.update(id, { prompt: '0' });
    await expect.poll(() => release, SOON).toBeDefined();
    for (let edit = 1; edit <= 40; edit += 1) await designs.update(id, { prompt: String(edit) });
    await expect.poll(async () => (await bride.pull('designs')).documents[0].data.prompt, SOON).toBe('40');

    const shown = new Set();
    const watching = designs.watch(id).subscribe(({ prompt }) => shown.add(prompt));
    release();
    await phone.settled();
    watching.unsubscribe();
    expect([...shown]).toEqual(['40']);
  });

  test('every tab can tell whether the server is within reach', async () => {
    const { phone } = await oneDevice({ online: false });
    await expect.poll(() => phone.backlog(), SOON).toMatchObject({ reachable: false, caughtUp: false });
    phone.setOnline(true);
    await expect.poll(() => phone.backlog(), SOON).toMatchObject({ reachable: true, caughtUp: true });
  });

  test('a push whose answer is lost causes no conflict with her own next edit', async () => {
    const { bride, phone } = await oneDevice();
    phone.network = async ({ method }, send) => {
      const response = await send();
      if (method === 'POST') throw new TypeError('The answer was lost');
      return response;
    };
    const { id } = await phone.store.designs.create(sampleDesign());
    await expect.poll(async () => (await bride.pull('designs')).documents, SOON).toHaveLength(1);
    await phone.store.designs.update(id, { prompt: 'lace' });
    await phone.workspace.close();
    phone.network = (_request, send) => send();
    await phone.open();
    await phone.settled();

    expect((await bride.pull('designs')).documents).toMatchObject([
      { data: { prompt: 'lace' }, overwritten: [] },
    ]);
  });

  test('work done while the session is over waits, and is sent after she signs in', async () => {
    const { bride, phone } = await oneDevice();
    await phone.settled();
    await bride.signOut();
    await phone.store.designs.create(sampleDesign());
    await expect.poll(() => phone.signInsAsked, SOON).toBeGreaterThan(0);
    await phone.store.pictures.add(await samplePictureFile());
    expect(await phone.backlog()).toMatchObject({ waiting: 3, refused: 0 });

    await bride.signIn();
    await phone.settled();
    expect((await bride.pull('designs')).documents).toHaveLength(1);
    expect((await bride.pull('records')).documents).toMatchObject([{ data: { counts: { render: 1 } } }]);
  });

  test("neither being offline nor a proxy's error page is taken for a sign-out or a refusal", async () => {
    const { phone } = await oneDevice({ online: false });
    await phone.store.pictures.add(await samplePictureFile());
    const pages = [401, 413, 502, 200];
    phone.network = ({ method }, send) =>
      method === 'PUT' && pages.length > 0
        ? new Response('<h1>Gateway</h1>', { status: pages.shift() })
        : send();
    phone.setOnline(true);
    await phone.settled();
    expect([pages, phone.signInsAsked]).toEqual([[], 0]);
  });

  test('a picture refused for good is reported, and blocks nothing behind it', async () => {
    const { bride, phone } = await oneDevice();
    await phone.store.pictures.add({ blob: new Blob(['not a picture']), width: 1, height: 1 });
    const { hash } = await phone.store.pictures.add(await samplePictureFile());

    const items = [{ kind: 'upload-picture', refusal: expect.stringContaining('not a JPEG') }];
    await expect.poll(() => phone.backlog(), SOON).toMatchObject({ items });
    expect((await bride.request(`${bride.root}/pictures/${hash}`)).status).toBe(200);
  });

  test('a document refused by an older server is kept, and goes once the server takes it', async () => {
    const { bride, phone } = await oneDevice({ online: false });
    const design = await phone.store.designs.create(sampleDesign());
    const refusal = { conflicts: [], refused: [{ id: design.id, message: 'Unknown neckline' }] };
    phone.network = ({ method }, send) => (method === 'POST' ? Response.json(refusal) : send());
    phone.setOnline(true);
    await expect
      .poll(() => phone.backlog(), SOON)
      .toMatchObject({ items: [{ refusal: 'Unknown neckline' }] });

    phone.network = (_request, send) => send();
    await phone.reload();
    await phone.settled();
    expect((await bride.pull('designs')).documents).toMatchObject([{ id: design.id }]);
  });

  test('a restarted server is followed again', async () => {
    const { server, bride, phone } = await oneDevice();
    await phone.settled();
    await server.restart();
    const laptop = await openDevice(bride);
    const design = await laptop.store.designs.create(sampleDesign());
    await expect.poll(() => phone.store.designs.list(), SOON).toEqual([design]);
  });

  test('a write is sent although the clock was put back before it', async () => {
    const { bride, phone } = await oneDevice();
    const { id } = await phone.store.designs.create(sampleDesign());
    await phone.settled();
    await phone.workspace.stopSync();
    await phone.store.designs.update(id, { favourite: true });
    // Within one process RxDB's clock never goes back, so date the write as a new process would have.
    const { dexieTable } = await phone.workspace.documents.designs.storageInstance.internals;
    await dexieTable.update(id, { '_meta.lwt': 1000 });
    await phone.reload();
    await phone.settled();

    expect((await bride.pull('designs')).documents).toMatchObject([{ data: { favourite: true } }]);
  });
});
