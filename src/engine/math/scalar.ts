export const TAU = Math.PI * 2;

export function clamp(value: number, low = 0, high = 1): number {
  return Math.max(low, Math.min(high, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`; either may be the larger. */
export function ramp(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** 1 at no offset, falling to 1/e at `width`. */
export function bell(offset: number, width: number): number {
  const t = offset / width;
  return t > 3.5 || t < -3.5 ? 0 : Math.exp(-t * t);
}

/** The minimum, with the corner rounded over `radius`. */
export function softMin(a: number, b: number, radius: number): number {
  const overlap = Math.max(radius - Math.abs(a - b), 0);
  return Math.min(a, b) - (overlap * overlap) / (4 * radius);
}

export function softMax(a: number, b: number, radius: number): number {
  return -softMin(-a, -b, radius);
}

export function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** NaN for no values. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.round((values.length - 1) * share)] ?? Number.NaN;
}

/** `count` + 1 evenly spaced values, both ends included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, index) => mix(from, to, index / count));
}
