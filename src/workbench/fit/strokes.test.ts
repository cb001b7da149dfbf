import { expect, test } from 'vitest';
import { fitSchema, MAX_STROKE_POINTS } from '../../domain/fit.ts';
import { strokeFrom } from './strokes.ts';

const path = (count, pointAt) => Array.from({ length: count }, (_, index) => pointAt(index / (count - 1)));

test('a stroke keeps its ends and corners, and nothing between', () => {
  const corner = path(201, (share) => (share < 0.5 ? { x: share, y: 0.1 } : { x: 0.5, y: share - 0.4 }));
  expect(strokeFrom(corner, 0.02, 0.75)?.points).toEqual([
    { x: 0, y: 0.1 },
    { x: 0.5, y: 0.1 },
    { x: 0.5, y: 0.6 },
  ]);
});

test('scrubbing back along a line keeps the far end', () => {
  const there = path(101, (share) => ({ x: 0.7 - Math.abs(share - 0.5), y: 0.5 }));
  expect(strokeFrom(there, 0.02, 1)?.points.map(({ x }) => x)).toEqual([0.2, 0.7, 0.2]);
});

test('a long scribble that runs off the photo is cut to what can be stored', () => {
  const scribble = path(3000, (share) => ({ x: 0.5 + Math.sin(share * 500) * 0.6, y: share }));
  const stroke = strokeFrom(scribble, 0.005, 0.75);
  expect(fitSchema.parse({ strokes: [stroke] }).strokes[0].points).toHaveLength(MAX_STROKE_POINTS);
});

test('a tap is one point, and one beside the photo is nothing', () => {
  expect(strokeFrom([{ x: 0.3, y: 0.3 }], 0.02, 1)).toEqual({ radius: 0.02, points: [{ x: 0.3, y: 0.3 }] });
  expect(strokeFrom([{ x: -0.1, y: 0.3 }], 0.02, 1)).toBeNull();
});
