import { expect, test } from 'vitest';
import { tally } from './tally.ts';

test('votes for one version add up across links, wherever each link places it', () => {
  const [ivory, blush, edited] = [
    { designId: 'a', versionId: '1' },
    { designId: 'b', versionId: '1' },
    { designId: 'a', versionId: '2' },
  ];
  const family = { gowns: [ivory, blush], votes: [{ name: 'Mum', gown: 1 }] };
  const friends = {
    gowns: [blush, edited],
    votes: [
      { name: '', gown: 0 },
      { name: 'Sister', gown: 1 },
    ],
  };
  expect(tally([family, friends])).toEqual([
    { gown: ivory, voters: [] },
    { gown: blush, voters: ['Mum', ''] },
    { gown: edited, voters: ['Sister'] },
  ]);
});
