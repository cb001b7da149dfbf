export type Knot = readonly [x: number, y: number];

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, least = 0, most = 1): number => Math.min(Math.max(value, least), most);

/** `count` + 1 evenly spaced values, both ends included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => mix(from, to, step / count));
}

/** Reads straight lines through knots in rising x, which are level beyond the ends. */
export function between(knots: readonly Knot[], x: number): number {
  const next = knots.findIndex((knot) => knot[0] > x);
  const [from, to] = [knots[next - 1], knots[next]];
  if (!from || !to) return (to ?? knots.at(-1))?.[1] ?? 0;
  return mix(from[1], to[1], (x - from[0]) / (to[0] - from[0]));
}
