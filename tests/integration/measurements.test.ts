import { expect, test } from 'vitest';
import { photoWearer } from '../../src/domain/documents/photo.ts';
import { createDocument } from '../../src/domain/documents/synced-document.ts';
import { DEFAULT_FIGURE } from '../../src/domain/figure.ts';
import { sheetOf } from '../../src/domain/measurements/sheet.ts';
import { openWearer } from '../../src/workbench/engine-access.ts';
import { confirmSitting } from '../../src/workbench/measurements/confirm.ts';
import { keepOutline } from '../../src/workbench/measurements/keep-outline.ts';
import { samplePictureFile } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

const BY = { measuredBy: 'My sister', confirmedBy: 'The bride', unit: 'cm' };
const confirm = (store, values, rest = {}) => confirmSitting(store, { ...BY, values, ...rest });
const sheetIn = async (store) => sheetOf(await store.measurings.list());
const signUp = async () => (await startTestServer()).signUp();

test('what two devices confirm apart is all kept, and a wrong clock does not hold back a correction', async () => {
  const bride = await signUp();
  const [phone, laptop] = [
    await openDevice(bride, { online: false }),
    await openDevice(bride, { online: false }),
  ];
  await phone.store.measurings.create({
    ...BY,
    values: { bust: 91, wrist: 15 },
    confirmedAt: Date.now() + 1e10,
  });
  await confirm(laptop.store, { hip: 99 }, { notes: 'One shoulder is lower', measuredBy: 'A dressmaker' });
  for (const device of [phone, laptop]) {
    device.setOnline(true);
    await device.settled();
  }
  await confirm(laptop.store, { bust: 93, wrist: undefined });
  await expect.poll(async () => (await sheetIn(phone.store)).values, SOON).toEqual({ bust: 93, hip: 99 });
  expect(await sheetIn(phone.store)).toMatchObject({
    notes: 'One shoulder is lower',
    provenance: { hip: { measuredBy: 'A dressmaker' }, bust: { measuredBy: 'My sister' } },
  });
});

test("the engine is given her confirmed values and no client's, and a free plan keeps no outline", async () => {
  const { store, workspace } = await openDevice(await signUp(), { online: false });
  await confirm(store, { height: 160, waist: 88 });
  await confirm(await workspace.storeFor('client'), { waist: 60 });
  await confirm(store, { neck: undefined }, { notes: ' ' });
  expect(await store.measurings.list()).toHaveLength(1);

  const file = await samplePictureFile();
  const photo = await store.addPhoto({ master: file, preview: file });
  expect((await openWearer(store, photoWearer(photo, null))).tape).toEqual({ heightCm: 160, waistCm: 88 });
  expect((await openWearer(store, { kind: 'figure', figure: DEFAULT_FIGURE })).tape).toMatchObject({
    hipsCm: 114,
  });

  await keepOutline(store, photoWearer(photo, null), { waist: 0.15, hip: 0.2, isLoose: false });
  expect(await store.photos.get(photo.id)).toEqual(photo);
});

test('the server refuses a measurement outside its limits', async () => {
  const document = createDocument('measuring', null, { ...BY, values: { bust: 910 }, confirmedAt: 1 });
  const { refused } = await (await signUp()).push('library', { base: null, document });
  expect(JSON.stringify(refused)).toContain('outside its limits');
});
