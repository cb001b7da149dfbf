import { expect, it } from 'vitest';
import { STANDARD_SHAPE, shapeOfFigure } from '../body/shape.ts';
import { uprightStance } from '../body/stance.ts';
import { adjusted, guidesOf } from './adjust.ts';

const her = {
  shape: STANDARD_SHAPE,
  stance: uprightStance(STANDARD_SHAPE),
  photoArea: { left: -0.7, bottom: -0.1, width: 1.4, height: 2.1 },
};

it('puts each guide where she dragged it, and leaves the others', () => {
  const found = guidesOf(her);
  const waist = { y: found.waist.y + 0.02, left: found.waist.left - 0.03, right: found.waist.right + 0.01 };
  const moved = guidesOf(adjusted(her, { waist }));
  for (const edge of ['y', 'left', 'right']) {
    expect(moved.waist[edge]).toBeCloseTo(waist[edge], 3);
    expect(moved.hips[edge]).toBeCloseTo(found.hips[edge], 3);
    expect(moved.shoulders[edge]).toBeCloseTo(found.shoulders[edge], 3);
  }
});

it('keeps her levels in order however the guides are crossed', () => {
  const span = (y) => ({ y, left: 0.6, right: 0.6 });
  const { stance, shape } = adjusted(her, {
    shoulders: span(1.4),
    bust: span(1),
    waist: span(-0.4),
    hips: span(0),
  });
  const heights = stance.levels.map(([, height]) => height);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect(new Set(heights).size).toBe(heights.length);
  expect(Math.min(shape.bust, shape.waist, shape.hip, shape.shoulder)).toBeGreaterThan(0.05);
});

it('takes her measurements over the photo', () => {
  const { shape } = adjusted(her, undefined, { heightCm: 160, bustCm: 107, waistCm: 88, hipsCm: 114 });
  const { bust, waist, hip, unitsPerCm } = shapeOfFigure({ heightCm: 160, usSize: 16 });
  expect([shape.bust, shape.waist, shape.hip, shape.unitsPerCm]).toEqual(
    [bust, waist, hip, unitsPerCm].map((value) => expect.closeTo(value, 3)),
  );
});

it('hangs her arms from shoulders that she widens, and leaves her hands', () => {
  const { shoulders } = guidesOf(her);
  const { stance } = adjusted(her, { shoulders: { ...shoulders, right: shoulders.right + 0.02 } });
  const [before, after] = [her.stance, stance].map(({ arms }) => arms[0].stations);
  expect(after[0].centre[0] - before[0].centre[0]).toBeCloseTo(0.028, 3);
  expect(after.at(-1)).toEqual(before.at(-1));
});
