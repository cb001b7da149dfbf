import { MAX_STROKE_POINTS, type Stroke } from '../../domain/fit.ts';
import type { PhotoPoint } from '../../domain/picture.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { roundPlace } from './guides.ts';

/** In brush radii: a point that strays less than this from the line adds nothing that shows. */
const TOLERANCE = 0.1;

function distanceToSegment(point: PhotoPoint, from: PhotoPoint, to: PhotoPoint, aspect: number): number {
  const [alongX, alongY] = [(to.x - from.x) * aspect, to.y - from.y];
  const [x, y] = [(point.x - from.x) * aspect, point.y - from.y];
  const share = clamp((x * alongX + y * alongY) / (alongX ** 2 + alongY ** 2 || 1), 0, 1);
  return Math.hypot(x - alongX * share, y - alongY * share);
}

/** Douglas and Peucker's method, taking the worst point first so that it can stop at the limit. */
function simplify(points: readonly PhotoPoint[], tolerance: number, aspect: number): PhotoPoint[] {
  const kept = new Set([0, points.length - 1]);
  while (kept.size < MAX_STROKE_POINTS) {
    const corners = [...kept].sort((one, other) => one - other);
    let worst = { index: -1, distance: tolerance };
    for (const [rank, start] of corners.entries()) {
      const [from, ...between] = points.slice(start, (corners[rank + 1] ?? start) + 1);
      const to = between.pop();
      if (!from || !to) continue;
      for (const [offset, point] of between.entries()) {
        const distance = distanceToSegment(point, from, to, aspect);
        if (distance > worst.distance) worst = { index: start + 1 + offset, distance };
      }
    }
    if (worst.index < 0) break;
    kept.add(worst.index);
  }
  return points.filter((_, index) => kept.has(index));
}

const isOnPhoto = ({ x, y }: PhotoPoint): boolean => x >= 0 && x <= 1 && y >= 0 && y <= 1;

/** The path of her finger as a stroke that can be stored, or null if it missed the photo. `aspect` is width over height. */
export function strokeFrom(path: readonly PhotoPoint[], radius: number, aspect: number): Stroke | null {
  if (!path.some(isOnPhoto)) return null;
  const points = path.map(({ x, y }) => ({ x: roundPlace(clamp(x, 0, 1)), y: roundPlace(clamp(y, 0, 1)) }));
  return { radius: roundPlace(radius), points: simplify(points, radius * TOLERANCE, aspect) };
}
