import { LEVEL } from '../../domain/cut/levels.ts';
import type { Figure } from '../../domain/figure.ts';
import type { Build } from '../../domain/fit.ts';
import { type Girth, SIZE_CHART } from '../../domain/measurements/size.ts';
import { type Curve, curveThrough } from '../math/curve.ts';
import { mix } from '../math/scalar.ts';

export { LEVEL };

export const FACE_CENTRE_Y = 1.596;

const STANDARD_HEIGHT_CM = 170;

/** Half-widths from the front, in scene units. */
export interface Shape {
  /** To the centre of the shoulder joint. */
  shoulder: number;
  bust: number;
  waist: number;
  hip: number;
  /** The thickness of her arms and legs; 1 on the standard shape. */
  limbs: number;
  unitsPerCm: number;
}

export const STANDARD_SHAPE: Shape = {
  shoulder: 0.155,
  bust: 0.143,
  waist: 0.12,
  hip: 0.175,
  limbs: 1,
  unitsPerCm: 0.01,
};

const bySize = (girth: Girth): Curve => curveThrough(SIZE_CHART.map((row) => [row.usSize, row[girth]]));
const GIRTH_CM = { bust: bySize('bust'), waist: bySize('waist'), hip: bySize('hip') };

export function limbsFor({ bust, waist }: Pick<Shape, 'bust' | 'waist'>): number {
  return mix(1, (bust + waist) / (STANDARD_SHAPE.bust + STANDARD_SHAPE.waist), 0.85);
}

export function unitsPerCmAt(heightCm: number): number {
  return STANDARD_HEIGHT_CM / heightCm / 100;
}

/** A fuller body is rounder, so its width grows more slowly than its girth. */
const WIDTH_GROWTH = { bust: 0.7, waist: 0.74, hip: 0.8 };

export function halfWidthOf(part: keyof typeof GIRTH_CM, girthCm: number, unitsPerCm: number): number {
  return STANDARD_SHAPE[part] * ((girthCm * unitsPerCm * 100) / GIRTH_CM[part](8)) ** WIDTH_GROWTH[part];
}

export function shapeOfFigure({ heightCm, usSize }: Figure, tape: Build = {}): Shape {
  const unitsPerCm = unitsPerCmAt(tape.heightCm ?? heightCm);
  const taped = { bust: tape.bustCm, waist: tape.waistCm, hip: tape.hipsCm };
  const [bust, waist, hip] = (['bust', 'waist', 'hip'] as const).map((part) =>
    halfWidthOf(part, taped[part] ?? GIRTH_CM[part](usSize), unitsPerCm),
  );
  return {
    shoulder: STANDARD_SHAPE.shoulder + (bust - STANDARD_SHAPE.bust) * 0.52,
    bust,
    waist,
    hip,
    limbs: limbsFor({ bust, waist }),
    unitsPerCm,
  };
}
