import { FIGURE_HEIGHT_CM } from '../../domain/figure.ts';
import { CM_PER_INCH } from '../../domain/measurement.ts';

export const toInches = (cm: number): number => Math.round(cm / CM_PER_INCH);

/** The tallest whole inch lies just past the tallest figure. */
export const fromInches = (inches: number): number =>
  Math.min(FIGURE_HEIGHT_CM.max, Math.round(inches * CM_PER_INCH));

export function feetAndInches(cm: number): string {
  const inches = toInches(cm);
  return `${Math.floor(inches / 12)} ft ${inches % 12} in`;
}
