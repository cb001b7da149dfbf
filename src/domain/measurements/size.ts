import { DEFAULT_FIGURE, type Figure } from '../figure.ts';
import type { MeasurementSheet } from './sheet.ts';

const GIRTHS = ['bust', 'waist', 'hip'] as const;
export type Girth = (typeof GIRTHS)[number];

/** Centimetres. */
export type BodySize = Record<'height' | Girth, number>;

export interface KnownSize extends BodySize {
  /** The least sure of its four figures. 'assumed' is the figure's size, for want of hers. */
  basis: 'confirmed' | 'estimated' | 'assumed';
}

/** Girths in centimetres by US size, as ready-to-wear charts roughly agree on them. */
export const SIZE_CHART = [
  { usSize: 0, bust: 81, waist: 61, hip: 88 },
  { usSize: 8, bust: 91, waist: 71, hip: 98 },
  { usSize: 16, bust: 107, waist: 88, hip: 114 },
  { usSize: 30, bust: 145, waist: 128, hip: 153 },
] as const;

/** Along the chart's rows, and straight on past its ends. */
function readChart(from: Girth | 'usSize', value: number, to: Girth | 'usSize'): number {
  const above = SIZE_CHART.findIndex((row, index) => index > 0 && row[from] >= value);
  const index = above < 0 ? SIZE_CHART.length - 1 : above;
  const [low = SIZE_CHART[0], high = SIZE_CHART[1]] = SIZE_CHART.slice(index - 1);
  return low[to] + ((value - low[from]) / (high[from] - low[from])) * (high[to] - low[to]);
}

/** Each figure is her confirmed one, else her estimate, else the larger of the figure's and what goes with her other girths. */
export function bestKnownSize(
  { values, estimate }: Pick<MeasurementSheet, 'values' | 'estimate'>,
  figure?: Figure,
): KnownSize {
  const known = (name: keyof BodySize): number | undefined => values[name] ?? estimate?.values[name]?.cm;
  const sizes = GIRTHS.flatMap((name) => {
    const cm = known(name);
    return cm === undefined ? [] : readChart(name, cm, 'usSize');
  });
  const usSize = Math.max(figure?.usSize ?? (sizes.length > 0 ? 0 : DEFAULT_FIGURE.usSize), ...sizes);
  const girth = (name: Girth): number => known(name) ?? Math.round(readChart('usSize', usSize, name));
  const names = ['height', ...GIRTHS] as const;
  const isConfirmed = names.every((name) => values[name] !== undefined);
  const isKnown = names.every((name) => known(name) !== undefined);
  return {
    height: known('height') ?? (figure ?? DEFAULT_FIGURE).heightCm,
    bust: girth('bust'),
    waist: girth('waist'),
    hip: girth('hip'),
    basis: isConfirmed ? 'confirmed' : isKnown ? 'estimated' : 'assumed',
  };
}
