import { clamp } from './scalar.ts';

export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

export const add = (a: Vec3, b: Vec3, times = 1): Vec3 => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const subtract = (a: Vec3, b: Vec3): Vec3 => add(a, b, -1);
export const scale = (a: Vec3, times: number): Vec3 => [a[0] * times, a[1] * times, a[2] * times];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const normalise = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));
export const between = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, subtract(b, a), share);
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const distance2 = (a: Vec2, b: Vec2): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const between2 = (a: Vec2, b: Vec2, share: number): Vec2 => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** As seen from the front: depth is ignored. */
export function distanceToSegment(x: number, y: number, from: Vec2 | Vec3, to: Vec2 | Vec3): number {
  const alongX = to[0] - from[0];
  const alongY = to[1] - from[1];
  const share = clamp(((x - from[0]) * alongX + (y - from[1]) * alongY) / (alongX ** 2 + alongY ** 2 || 1));
  return Math.sqrt((x - from[0] - alongX * share) ** 2 + (y - from[1] - alongY * share) ** 2);
}

/** Positive inside the polygon. */
export function depthInPolygon(x: number, y: number, corners: readonly Vec2[]): number {
  let nearest = Infinity;
  let inside = false;
  for (let index = 0; index < corners.length; index++) {
    const a = corners[index];
    const b = corners[(index + 1) % corners.length];
    nearest = Math.min(nearest, distanceToSegment(x, y, a, b));
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside ? nearest : -nearest;
}
