import { expect, test } from 'vitest';
import { currentVersion } from '../../src/domain/documents/design.ts';
import { alterBackdrop, alterByWords } from '../../src/workbench/fitting/alterations.ts';
import {
  letGoOfOtherVersions,
  replacePictures,
  saveAlteration,
  showVersion,
} from '../../src/workbench/fitting/save-versions.ts';
import { sampleDesign, samplePictureFile } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

const GARDEN = { kind: 'scene', scene: 'garden' };

const bothViews = async () => ({ front: await samplePictureFile(), back: await samplePictureFile() });
const drawn = ({ versions }) => versions.map(({ front, back }) => Boolean(front && back));

async function edit({ store }, id, words) {
  const design = await store.designs.get(id);
  await saveAlteration(store, design, alterByWords(currentVersion(design), words), await bothViews());
  return store.designs.get(id);
}

/** A design with three drawn versions. */
async function threeVersions() {
  const bride = await (await startTestServer()).signUp();
  const phone = await openDevice(bride);
  const first = await phone.store.designs.create(sampleDesign());
  await replacePictures(phone.store, first, await bothViews());
  await edit(phone, first.id, 'navy');
  return { bride, phone, design: await edit(phone, first.id, 'red') };
}

test('an edit branches from the restored version, keeps its backdrop, and lets old pictures go', async () => {
  const { phone, design } = await threeVersions();
  const { store } = phone;
  const inGarden = await saveAlteration(
    store,
    design,
    alterBackdrop(currentVersion(design), GARDEN, 'Garden'),
    await bothViews(),
  );
  expect(drawn(await edit(phone, design.id, 'sage'))).toEqual([false, false, true, true, true]);

  await showVersion(store, design.id, inGarden);
  const branched = await edit(phone, design.id, 'black');
  expect(currentVersion(branched)).toMatchObject({ parentId: inGarden, backdrop: GARDEN, prompt: 'black' });
  expect(drawn(await letGoOfOtherVersions(store, design.id))).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});

test.each(['the redraw', 'the edit'])(
  'a version redrawn on one device and let go on another keeps its pictures, when %s syncs first',
  async (first) => {
    const { bride, phone, design } = await threeVersions();
    await phone.settled();
    const laptop = await openDevice(bride);
    await laptop.settled();
    for (const device of [phone, laptop]) device.setOnline(false);

    await edit(phone, design.id, 'sage');
    await replacePictures(
      laptop.store,
      { ...design, currentVersionId: design.versions[0].id },
      await bothViews(),
    );
    const redrawn = (await laptop.store.designs.get(design.id)).versions[0];

    for (const device of first === 'the redraw' ? [laptop, phone] : [phone, laptop]) {
      device.setOnline(true);
      await device.settled();
    }
    for (const { store } of [phone, laptop]) {
      await expect
        .poll(() => store.designs.get(design.id), SOON)
        .toMatchObject({ versions: [redrawn, {}, {}, { prompt: 'sage' }], overwritten: [] });
    }
  },
);
