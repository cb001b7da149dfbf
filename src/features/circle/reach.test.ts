import { expect, it } from 'vitest';
import { reachByDesign, totalReach } from './reach.ts';

const [lace, satin] = [{ designId: 'lace' }, { designId: 'satin' }];
const links = [
  {
    gowns: [lace, satin, lace],
    views: 4,
    votes: [{ gown: 0 }, { gown: 2 }],
    comments: [{ gown: null }, { gown: 1 }],
  },
  { gowns: [satin], views: 3, votes: [], comments: [] },
];

it('counts a view once in the total, and once for each design that the link shows', () => {
  expect(totalReach(links)).toEqual({ views: 7, votes: 2, comments: 2 });
  expect(reachByDesign(links)).toEqual([
    { gown: satin, views: 7, votes: 0, comments: 1 },
    { gown: lace, views: 4, votes: 2, comments: 0 },
  ]);
});
