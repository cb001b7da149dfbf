export type Knot = readonly [x: number, y: number];

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, least = 0, most = 1): number => Math.min(Math.max(value, least), most);

/** `count` + 1 evenly spaced values, both ends included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => mix(from, to, step / count));
}

/** Reads straight lines through knots in rising x, which are level beyond the ends. */
export function between(knots: readonly Knot[], x: number): number {
  const next = knots.findIndex(([knotX]) => knotX > x);
  const [x0, y0] = knots.at(next < 0 ? -1 : Math.max(next - 1, 0)) ?? [0, 0];
  const [x1, y1] = knots[next] ?? [x0, y0];
  return x1 === x0 ? y0 : mix(y0, y1, (x - x0) / (x1 - x0));
}
