const STEPS = [1, 2, 5, 10];

/** Round whole numbers that span the values and zero, from the lowest. There are at least two. */
export function ticksFor(values: number[]): number[] {
  const low = Math.min(0, ...values);
  const high = Math.max(low === 0 ? 1 : 0, ...values);
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (STEPS.find((each) => each * power >= rough) ?? 1);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export const inFigures = (count: number): string => count.toLocaleString('en-GB');
