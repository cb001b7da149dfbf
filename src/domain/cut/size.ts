import type { Figure } from '../figure.ts';
import type { Build } from '../fit.ts';
import { between, type Knot } from './between.ts';

/** What a gown is cut to. A length that is left out is taken in proportion to the first four. */
export interface Size extends Record<keyof Build, number> {
  heelCm?: number | undefined;
  /** Both barefoot. */
  waistToFloorCm?: number | undefined;
  hollowToFloorCm?: number | undefined;
  shoulderWidthCm?: number | undefined;
  armLengthCm?: number | undefined;
  upperArmCm?: number | undefined;
  underbustCm?: number | undefined;
}

const USUAL: Pick<Figure, 'heightCm' | 'usSize'> = { heightCm: 168, usSize: 8 };

/** Girths in centimetres by US size, as ready-to-wear charts roughly agree on them. */
export const SIZE_CHART: Record<'bust' | 'waist' | 'hip', readonly Knot[]> = {
  bust: [
    [0, 81],
    [8, 91],
    [16, 107],
    [30, 145],
  ],
  waist: [
    [0, 61],
    [8, 71],
    [16, 88],
    [30, 128],
  ],
  hip: [
    [0, 88],
    [8, 98],
    [16, 114],
    [30, 153],
  ],
};

/** What is known of her, with the rest from the chart at the size that her known girths suggest. */
export function sizeFrom(known: Partial<Record<keyof Size, number | undefined>> = {}, figure = USUAL): Size {
  const girths = [
    [SIZE_CHART.bust, known.bustCm],
    [SIZE_CHART.waist, known.waistCm],
    [SIZE_CHART.hip, known.hipsCm],
  ] as const;
  const sizes = girths.flatMap(([chart, cm]) =>
    cm
      ? [
          between(
            chart.map(([size, girth]) => [girth, size]),
            cm,
          ),
        ]
      : [],
  );
  const usSize = sizes.length > 0 ? sizes.reduce((sum, size) => sum + size) / sizes.length : figure.usSize;
  return {
    ...known,
    heightCm: known.heightCm ?? figure.heightCm,
    bustCm: known.bustCm ?? between(SIZE_CHART.bust, usSize),
    waistCm: known.waistCm ?? between(SIZE_CHART.waist, usSize),
    hipsCm: known.hipsCm ?? between(SIZE_CHART.hip, usSize),
  };
}
