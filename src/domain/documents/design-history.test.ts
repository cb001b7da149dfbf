import { expect, it } from 'vitest';
import { redoTarget, withoutSparePictures } from './design-history.ts';

const version = (id, parentId, pictures = {}) => ({
  id,
  parentId,
  front: `${id}F`,
  back: `${id}B`,
  ...pictures,
});
const line = [...'abcdef'].map((id, index, ids) => version(id, ids[index - 1] ?? null));
const drawn = (versions, view) => versions.flatMap((each) => (each[view] ? each.id : [])).join('');

it('keeps the pictures of the latest three, the current version and those in use', () => {
  const kept = withoutSparePictures({ versions: line, currentVersionId: 'a' }, new Set(['c']));
  expect([drawn(kept, 'front'), drawn(kept, 'back')]).toEqual(['acdef', 'acdef']);
  expect(kept.map(({ id }) => id)).toEqual([...'abcdef']);
  expect(drawn(line, 'front')).toBe('abcdef');
});

it('counts each side by itself', () => {
  const versions = [...line, version('g', 'f', { back: null })];
  const kept = withoutSparePictures({ versions, currentVersionId: 'g' }, new Set());
  expect([drawn(kept, 'front'), drawn(kept, 'back')]).toEqual(['efg', 'def']);
});

it('redoes along the way she came, else into the newest branch', () => {
  const versions = [version('a', null), version('b', 'a'), version('c', 'b'), version('d', 'a')];
  const from = (currentVersionId, undone) => redoTarget({ versions, currentVersionId }, undone)?.id;
  expect([from('a', []), from('a', ['d', 'c', 'b']), from('b', ['d']), from('d', ['b'])]).toEqual([
    'd',
    'b',
    'c',
    undefined,
  ]);
});
