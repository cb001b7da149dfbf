import { curveThrough } from '../../math/curve.ts';
import { steps } from '../../math/scalar.ts';
import { depthInPolygon, type Vec2 } from '../../math/vector.ts';

/** A cut seen square on: the signed distance from (x, y) to the cloth's edge, positive on the cloth. */
export type Cut = (x: number, y: number) => number;

const FAR = 2;

/** Cloth below an edge that runs from one side of her to the other. */
export function below(edge: readonly Vec2[]): Cut {
  const [first, last] = [edge[0], edge[edge.length - 1]];
  const corners: Vec2[] = [[-FAR, first[1]], ...edge, [FAR, last[1]], [FAR, -FAR], [-FAR, -FAR]];
  const lowest = Math.min(...edge.map(([, y]) => y));
  return (x, y) => (y < lowest - 0.05 ? lowest - y : depthInPolygon(x, y, corners));
}

/** Cloth below an edge that runs from her centre outwards, the same on both sides. */
export function belowMirrored(edge: readonly Vec2[]): Cut {
  const cut = below(edge);
  return (x, y) => cut(Math.abs(x), y);
}

export function curved(...knots: readonly Vec2[]): Vec2[] {
  const curve = curveThrough(knots);
  return steps(knots[0][0], knots[knots.length - 1][0], 16).map((x) => [x, curve(x)]);
}

/** A U from its lowest point at her centre to its upright side. */
export function bowl(bottom: number, [halfWidth, top]: Vec2): Vec2[] {
  return steps(0, Math.PI / 2, 12).map((angle) => [
    halfWidth * Math.sin(angle),
    top - (top - bottom) * Math.cos(angle),
  ]);
}

/** Carries an edge straight up, over her shoulder. */
export function overShoulder(edge: readonly Vec2[]): Vec2[] {
  return [...edge, [edge[edge.length - 1][0], FAR]];
}

export function onBoth(first: Cut, second: Cut): Cut {
  return (x, y) => Math.min(first(x, y), second(x, y));
}

export function onEither(first: Cut, second: Cut): Cut {
  return (x, y) => Math.max(first(x, y), second(x, y));
}
