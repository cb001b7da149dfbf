import type { Figure } from '../../domain/figure.ts';
import { curveThrough } from '../math/curve.ts';
import { mix } from '../math/scalar.ts';

/**
 * Heights above the floor in scene units. Every body is scaled to these levels, so a unit is a metre for
 * someone of the standard height. x runs to her left, y up and z the way she faces.
 */
export const LEVEL = {
  ankle: 0.085,
  knee: 0.49,
  hip: 0.9,
  waist: 1.11,
  underbust: 1.215,
  bust: 1.28,
  shoulder: 1.39,
  neck: 1.46,
  chin: 1.505,
  crown: 1.72,
} as const;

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

/** Girths in centimetres by US size, as ready-to-wear charts roughly agree on them. */
const GIRTH_CM = {
  bust: curveThrough([
    [0, 81],
    [8, 91],
    [16, 107],
    [30, 145],
  ]),
  waist: curveThrough([
    [0, 61],
    [8, 71],
    [16, 88],
    [30, 128],
  ]),
  hip: curveThrough([
    [0, 88],
    [8, 98],
    [16, 114],
    [30, 153],
  ]),
};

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

export function shapeOfFigure({ heightCm, usSize }: Figure): Shape {
  const unitsPerCm = unitsPerCmAt(heightCm);
  const [bust, waist, hip] = (['bust', 'waist', 'hip'] as const).map((part) =>
    halfWidthOf(part, GIRTH_CM[part](usSize), unitsPerCm),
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
