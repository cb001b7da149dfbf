import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EMPTY_DRAFT } from '../../domain/documents/draft.ts';
import { eraseDatabase, VISITOR_DATABASE } from '../device/database-names.ts';
import { BLANK_MODAL_STATE, modalState } from './modal-state.ts';
import { restoreWork, saveWork } from './saved-work.ts';

const pass = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);

async function withRows(work) {
  const database = new Dexie(`${VISITOR_DATABASE}--saved`);
  database.version(1).stores({ records: '[scope+name]' });
  return work(database.table('records')).finally(() => database.close());
}
const storeRaw = (value) => withRows((rows) => rows.put({ scope: '', name: 'modal-state', value }));

function storeWith(message: string, designs = []) {
  const draft = {
    value: { ...EMPTY_DRAFT, message },
    update: (changes) => Object.assign(draft.value, changes),
  };
  return { draft, designs: { list: async () => designs } };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(async () => {
  vi.useRealTimers();
  await eraseDatabase(VISITOR_DATABASE);
});

test('a run stops counting as under way at 10 minutes, and is deleted at 3 hours', async () => {
  await modalState.save(null, { ...BLANK_MODAL_STATE, isGenerating: true });
  await modalState.update(null, { imageIds: ['front'] });
  pass(9);
  expect(await modalState.restore(null)).toMatchObject({ isGenerating: true, imagesCount: 1 });
  pass(2);
  expect(await modalState.restore(null)).toMatchObject({ isGenerating: false, imageIds: ['front'] });
  pass(168);
  expect(await modalState.restore(null)).toBeDefined();
  pass(2);
  expect(await modalState.restore(null)).toBeUndefined();
  expect(await withRows((rows) => rows.count())).toBe(0);
});

test('an older format is filled in, a later one is carried along and an unreadable one is cleared', async () => {
  await storeRaw({ timestamp: Date.now(), isGenerating: true, later: 1 });
  expect(await modalState.update(null, { resumed: true })).toMatchObject({
    imageIds: [],
    designId: null,
    later: 1,
  });
  await storeRaw({ timestamp: 'yesterday', images: ['data:'] });
  expect(await modalState.restore(null)).toBeUndefined();
  expect(await withRows((rows) => rows.count())).toBe(0);
});

test('nothing is stored for an account that has left the device', async () => {
  expect(await modalState.save('gone', BLANK_MODAL_STATE)).toBeUndefined();
  expect(await Dexie.getDatabaseNames()).toEqual([]);
});

test('saved work is restored once, within 30 minutes', async () => {
  await saveWork(storeWith('lace'), '/design');
  pass(29);
  const store = storeWith('');
  expect(await restoreWork(store)).toEqual({ returnUrl: '/design' });
  expect(store.draft.value.message).toBe('lace');
  expect(await restoreWork(store)).toBeNull();

  await saveWork(store, '/design');
  pass(31);
  expect(await restoreWork(store)).toBeNull();
});

test('saved work replaces no later words, and does not bring back a draft that became a design', async () => {
  for (const store of [storeWith('satin'), storeWith('', [{ createdAt: Date.now() + 1 }])]) {
    await saveWork(storeWith('lace'), '/design');
    expect(await restoreWork(store)).not.toBeNull();
    expect(store.draft.value.message).not.toBe('lace');
  }
});
