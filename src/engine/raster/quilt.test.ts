import { expect, it } from 'vitest';
import { packChannels, planeOf } from './plane.ts';
import { choosePatches, layPatches } from './quilt.ts';

const SIZE = { width: 160, height: 60 };

it('carries a brick wall across a hole', () => {
  const wall = planeOf(SIZE, (_, x, y) => Number(y % 10 < 2 || (x + 11 * Math.floor(y / 10)) % 22 < 2));
  const hole = planeOf(SIZE, (_, x, y) => Number(x >= 70 && x < 94 && y >= 12 && y < 48));
  const guess = planeOf(SIZE, (i) => (hole.values[i] ? 0.3 : wall.values[i]));

  const patches = choosePatches([guess, guess, guess], hole, hole);
  const laid = layPatches(patches, packChannels(guess, guess, guess), 1, { x: 0, y: 0, ...SIZE });

  const errors = [...hole.values.keys()]
    .filter((i) => hole.values[i])
    .map((i) => Math.abs(laid[i * 4] / laid[i * 4 + 3] / 255 - wall.values[i]));
  expect(errors.filter((error) => error < 0.1).length / errors.length).toBeGreaterThan(0.97);
});
