import { expect, it } from 'vitest';
import { STANDARD_SHAPE, shapeOfFigure } from '../body/shape.ts';
import { outlineOf, taped } from './taped.ts';

const her = { shape: STANDARD_SHAPE, hasLooseClothes: false };
const SMALL = { heightCm: 170, bustCm: 81, waistCm: 61, hipsCm: 88 };
const FULL = { heightCm: 160, bustCm: 107, waistCm: 88, hipsCm: 114 };
const widths = ({ bust, waist, hip }) => [bust, waist, hip].map((half) => half.toFixed(3));

it('draws a figure and a photo to the same confirmed measurements', () => {
  const size16 = widths(shapeOfFigure({ heightCm: 160, usSize: 16 }));
  expect(widths(shapeOfFigure({ heightCm: 180, usSize: 2 }, FULL))).toEqual(size16);
  expect(widths(taped(her, FULL).shape)).toEqual(size16);
});

it('never narrows the outline that her photo shows', () => {
  expect(taped(her, SMALL).shape).toEqual(STANDARD_SHAPE);
});

it('replaces the guess that was made under loose clothes', () => {
  const { shape } = taped({ ...her, hasLooseClothes: true }, SMALL);
  expect(widths(shape)).toEqual(widths(shapeOfFigure({ heightCm: 170, usSize: 0 })));
});

it('gives her breadths as shares of her height', () => {
  expect(outlineOf(her)).toEqual({ waist: 0.141, hip: 0.206, isLoose: false });
});
