import { expect, it } from 'vitest';
import { frameRound, PHOTO_VIEWPOINT } from './camera.ts';

const HEAD = { left: -0.1, bottom: 1.5, width: 0.2, height: 0.22 };
const hem = (halfWidth) => [-1, 1].map((side) => ({ position: Float32Array.of(side * halfWidth, 0, 0) }));

it('stays inside a photo that has room for the gown', () => {
  const photo = { left: -0.5, bottom: -0.1, width: 2, height: 2.6 };
  const frame = frameRound(hem(0.3), PHOTO_VIEWPOINT, HEAD, photo);
  expect(frame.left).toBeGreaterThanOrEqual(photo.left);
  expect(frame.bottom).toBeGreaterThanOrEqual(photo.bottom);
  expect(frame.width / frame.height).toBeCloseTo(2 / 3);
});

it('goes past the edge of a tight photo rather than cut off the skirt', () => {
  const frame = frameRound(hem(0.7), PHOTO_VIEWPOINT, HEAD, {
    left: -0.4,
    bottom: -0.02,
    width: 0.9,
    height: 1.8,
  });
  expect(frame.left).toBeLessThan(-0.7);
  expect(frame.left + frame.width).toBeGreaterThan(0.7);
  expect(frame.bottom).toBeLessThan(-0.04);
  expect(frame.bottom + frame.height).toBeGreaterThan(1.72);
});
