import { expect, test } from 'vitest';
import { wishesOf } from './wishes.ts';

const beach = { kind: 'scene', scene: 'beach' };
const version = (id, parentId, prompt, unknownWords = [], backdrop = undefined) => ({
  id,
  parentId,
  prompt,
  unknownWords,
  backdrop,
});
const versions = [
  version('first', null, 'satin with herons', ['herons']),
  version('undone', 'first', 'add comets', ['comets']),
  version('known', 'first', 'long sleeves'),
  version('place', 'known', 'Background: a Tuscan vineyard', ['Tuscan', 'vineyard'], beach),
  version('later', 'place', 'add ferns', ['ferns'], beach),
  version('picked', 'later', 'Background: Beach at sunset', [], beach),
  version('moved', 'later', ''),
  version('ring', 'ring', 'moths', ['moths']),
];

test.each([
  ['known', { wishes: ['satin with herons'] }],
  ['later', { wishes: ['satin with herons', 'add ferns'], sceneWish: 'a Tuscan vineyard' }],
  ['picked', { wishes: ['satin with herons', 'add ferns'] }],
  ['moved', { wishes: ['satin with herons', 'add ferns'] }],
  ['ring', { wishes: ['moths'] }],
])('the wishes in force at the version "%s"', (id, expected) => {
  const found = versions.find((each) => each.id === id);
  expect(wishesOf({ versions }, found)).toEqual(expected);
});
