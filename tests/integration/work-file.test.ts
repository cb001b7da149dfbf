import '../support/browser-globals.ts';
import { firstValueFrom } from 'rxjs';
import { expect, test } from 'vitest';
import { importWorkFile } from '../../src/local/backup/import-work-file.ts';
import { writeWorkFile } from '../../src/local/backup/write-work-file.ts';
import { sampleDesign, samplePictureFile } from '../support/samples.ts';
import { openDevice } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

const NOTHING_NEW = { designs: 0, drafts: 0, pictures: 0 };

const exportFrom = async ({ workspace }) =>
  (await writeWorkFile({ name: workspace.device.name, accountId: workspace.accountId })).file;

/** A phone with a design, its picture and a draft, none of which has left it. */
async function strandedPhone() {
  const server = await startTestServer();
  const bride = await server.signUp();
  const phone = await openDevice(bride, { online: false });
  const picture = await phone.store.pictures.add(await samplePictureFile());
  const design = await phone.store.designs.create(sampleDesign('robe de mariée 👰\nin silk'));
  phone.store.draft.update({ message: 'ivory' });
  await phone.workspace.flush();
  return { server, bride, phone, design, picture, file: await exportFrom(phone) };
}

test('work carried by file reaches the server once, though it is imported twice and the phone returns', async () => {
  const { bride, phone, design, picture, file } = await strandedPhone();
  const laptop = await openDevice(bride);
  expect(await importWorkFile(laptop.workspace, file)).toMatchObject({ designs: 1, drafts: 1, pictures: 1 });
  await laptop.settled();
  expect((await bride.request(`${bride.root}/pictures/${picture.hash}`)).status).toBe(200);

  expect(await importWorkFile(laptop.workspace, file)).toMatchObject({ ...NOTHING_NEW, unchanged: 2 });
  phone.setOnline(true);
  for (const device of [phone, laptop]) {
    await device.settled();
    expect(await device.store.designs.list()).toEqual([design]);
  }
  expect((await bride.pull('records')).documents).toMatchObject([{ data: { counts: { render: 1 } } }]);
});

test("another account gets the work, but never sends the first one's commands", async () => {
  const { server, design, file } = await strandedPhone();
  const other = await server.signUp();
  const laptop = await openDevice(other);
  await importWorkFile(laptop.workspace, file);
  await laptop.settled();
  expect((await other.pull('designs')).documents).toMatchObject([{ id: design.id }]);
  expect((await other.pull('records')).documents).toEqual([]);
});

test('an old file undoes no later edit, and brings a deleted design back as one copy', async () => {
  const { phone, design, file } = await strandedPhone();
  const { designs } = phone.store;
  const edited = await designs.update(design.id, { prompt: 'lace' });
  expect(await importWorkFile(phone.workspace, file)).toMatchObject(NOTHING_NEW);
  expect(await designs.list()).toEqual([edited]);

  await designs.remove(design.id);
  await importWorkFile(phone.workspace, file);
  await importWorkFile(phone.workspace, file);
  expect(await designs.list()).toMatchObject([{ copyOf: design.id, prompt: design.prompt }]);
});

test("where file and device have both changed a field, the device's stays and the file's is offered", async () => {
  const { bride, phone, design } = await strandedPhone();
  phone.setOnline(true);
  await phone.settled();
  const laptop = await openDevice(bride);
  await laptop.settled();
  phone.setOnline(false);
  await phone.store.designs.update(design.id, { prompt: 'tulle', favourite: true });
  await laptop.store.designs.update(design.id, { prompt: 'lace' });

  const file = await exportFrom(phone);
  await importWorkFile(laptop.workspace, file);
  expect(await importWorkFile(laptop.workspace, file)).toMatchObject(NOTHING_NEW);
  expect(await firstValueFrom(laptop.store.watchConflicts())).toMatchObject([
    { lost: 'tulle', kept: 'lace', document: { favourite: true } },
  ]);
});

test('a faulty file is refused with its cause and changes nothing; one saved by a text editor is not faulty', async () => {
  const { bride, file } = await strandedPhone();
  const { workspace, backlog } = await openDevice(bride, { online: false });
  const text = await file.text();
  const faulty = [
    ['', 'empty'],
    [(await samplePictureFile()).blob, "isn't an export"],
    ['{"format":"other"}', "isn't an export"],
    [text.replace('"version":1', '"version":2'), 'newer version'],
    [text.slice(0, -200), 'cut short at line'],
    [text.split('\n').slice(0, 3).join('\n'), 'Part of it is missing'],
    [text.replace('"base64":"U', '"base64":"V'), 'picture in it is damaged'],
    [text.replace('"base64":"U', '"base64":"!'), 'picture in it is damaged'],
  ];
  for (const [content, cause] of faulty) {
    await expect(importWorkFile(workspace, new Blob([content]))).rejects.toMatchObject({
      code: 'file-invalid',
      message: expect.stringContaining(cause),
    });
  }
  expect((await backlog()).items).toEqual([]);

  const resaved = `\uFEFF${text.replace('"kind":"draft"', '"kind":"moodboard"').replaceAll('\n', '\r\n')}`;
  expect(await importWorkFile(workspace, new Blob([resaved]))).toMatchObject({ designs: 1, skipped: 1 });
});
