import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addVersion } from '../../src/domain/documents/design.ts';
import { sampleDesign, sampleVersion } from '../support/samples.ts';
import { openDevice, SOON } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

const SEEDS = Array.from({ length: Number(process.env.SYNC_SEEDS ?? 3) }, (_, index) => index + 1);
const STEPS = 100;
const ACTIONS = ['create', 'add', 'add', 'add', 'rename', 'rename', 'remove', 'toggle', 'toggle', 'reload'];

/** Drops, loses the answer to, repeats or delays about half of the pulls and pushes. */
function unreliable(seed) {
  const faults = fc.sample(fc.nat(9), { seed, numRuns: 500, unbiased: true });
  let turn = 0;
  return async ({ path }, send) => {
    const fault = path.includes('/sync/') ? faults[turn++ % faults.length] : -1;
    if (fault === 0) throw new TypeError('Dropped');
    if (fault === 1) await send();
    if (fault === 2) await sleep(40);
    const response = await send();
    if (fault === 3) await sleep(40);
    if (fault === 4) throw new TypeError('The answer was lost');
    return response;
  };
}

test.each(SEEDS)('three devices on a bad network end equal and lose no version: seed %i', async (seed) => {
  const bride = await (await startTestServer()).signUp();
  const devices = [await openDevice(bride), await openDevice(bride), await openDevice(bride)];
  for (const [index, device] of devices.entries()) device.network = unreliable(seed * 10 + index);
  const written = new Set();
  const knowinglyDeleted = new Set();

  const step = fc.tuple(fc.nat(2), fc.constantFrom(...ACTIONS), fc.nat());
  for (const [index, [who, action, pick]] of fc
    .sample(step, { seed, numRuns: STEPS, unbiased: true })
    .entries()) {
    const device = devices[who];
    const { designs } = device.store;
    const all = await designs.list(3);
    const target = all[pick % all.length];
    const words = `step ${index}`;

    if (action === 'toggle') device.setOnline(!device.online);
    else if (action === 'reload') await device.reload();
    else if (action === 'create' || !target) written.add((await designs.create(sampleDesign(words))).prompt);
    else if (action === 'remove') {
      const rows = device.workspace.documents.designs;
      const stop = rows.update$.subscribe(({ documentData, previousDocumentData }) => {
        if (documentData.sync !== 'waiting' || !documentData.document.deleted) return;
        for (const { prompt } of previousDocumentData.document.data.versions ?? [])
          knowinglyDeleted.add(prompt);
      });
      await designs.remove(target.id).catch(ignoreDeleted);
      stop.unsubscribe();
    } else {
      const change =
        action === 'add' ? (design) => addVersion(design, sampleVersion(words)) : { prompt: words };
      const saved = await designs.update(target.id, change).catch(ignoreDeleted);
      if (saved && action === 'add') written.add(words);
    }
    for (const each of devices) each.sync();
    await sleep(5);
  }

  for (const device of devices) {
    device.network = (_request, send) => send();
    device.setOnline(true);
  }
  for (const device of devices) await device.settled();
  const onServer = (await bride.pull('designs')).documents.filter(({ deleted }) => !deleted);
  const byId = (designs) => Object.fromEntries(designs.map((design) => [design.id, design]));
  const expected = byId(
    onServer.map(({ kind, revisions, deleted, data, ...envelope }) => ({ ...envelope, ...data })),
  );
  for (const { store } of devices)
    await expect.poll(async () => byId(await store.designs.list()), SOON).toEqual(expected);

  const kept = new Set(onServer.flatMap(({ data }) => data.versions.map(({ prompt }) => prompt)));
  expect([...written].filter((words) => !kept.has(words) && !knowinglyDeleted.has(words))).toEqual([]);
  expect(kept.size).toBeGreaterThan(0);
});

function ignoreDeleted(error) {
  if (error.code !== 'document-missing') throw error;
}
