import { expect, it } from 'vitest';
import { AT_REST, panBy, toggleZoom, zoomTo } from './zoom.ts';

it('zooms between a half and double', () => {
  expect([0.1, 1.25, 9].map((scale) => zoomTo(AT_REST, scale).scale)).toEqual([0.5, 1.25, 2]);
});

it('zooms in on the place clicked, and out again', () => {
  const place = { x: 0.25, y: -0.5 };
  const zoom = toggleZoom(AT_REST, place);
  expect(zoom.scale).toBe(1.5);
  expect({ x: zoom.x + place.x * zoom.scale, y: zoom.y + place.y * zoom.scale }).toEqual(place);
  expect(toggleZoom(zoom, place)).toEqual(AT_REST);
});

it("pans as far as the picture's edge, and centres one that fits", () => {
  const panned = panBy(zoomTo(AT_REST, 2), { x: 3, y: -0.25 });
  expect(panned).toEqual({ scale: 2, x: 0.5, y: -0.25 });
  expect(zoomTo(panned, 0.75)).toEqual({ scale: 0.75, x: 0, y: 0 });
});
