import type { Figure } from '../figure.ts';
import type { MeasurementValues } from '../measurements/list.ts';
import { type BodySize, bestKnownSize } from '../measurements/size.ts';

/** What a gown is cut to, in centimetres. A measurement that is left out is taken in proportion to the first four. */
export type Size = BodySize & MeasurementValues;

export function sizeOf(values: MeasurementValues = {}, figure?: Figure): Size {
  const { basis: _, ...size } = bestKnownSize({ values, estimate: null }, figure);
  return { ...values, ...size };
}
