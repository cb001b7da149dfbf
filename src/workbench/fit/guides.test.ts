import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIT_LEVELS, fitSchema, NO_FIT } from '../../domain/fit.ts';
import { GUIDE_NAMES, levelOf, moveGrip, widenGuide, withFit } from './guides.ts';
import { placeDrawing, placePhoto, toPhoto, torsoLens, toStage, zoomLens } from './lens.ts';

const read = {
  shoulders: { y: 0.25, left: 0.38, right: 0.62 },
  bust: { y: 0.32, left: 0.4, right: 0.6 },
  waist: { y: 0.41, left: 0.42, right: 0.58 },
  hips: { y: 0.5, left: 0.38, right: 0.62 },
  floor: 0.95,
};

test('the fit holds only the guide that she moved', () => {
  expect(moveGrip(read, NO_FIT, { guide: 'waist', part: 'left' }, 0.4)).toEqual({
    waist: { y: 0.41, left: 0.4, right: 0.58 },
    strokes: [],
  });
  expect(moveGrip(read, NO_FIT, { guide: 'floor', part: 'y' }, 0.95)).toBe(NO_FIT);
  expect(widenGuide(read, NO_FIT, 'hips', 10).hips).toEqual({ y: 0.5, left: 0.35, right: 0.65 });
});

test('however they are dragged, guides keep their order and can be stored', () => {
  const grips = FIT_LEVELS.flatMap((guide) => ['y', 'left', 'right'].map((part) => ({ guide, part })));
  const drag = fc.tuple(
    fc.constantFrom(...grips, { guide: 'floor', part: 'y' }),
    fc.integer({ min: -1000, max: 2000 }).map((thousandths) => thousandths / 1000),
  );
  fc.assert(
    fc.property(fc.array(drag, { maxLength: 30 }), (drags) => {
      const fit = drags.reduce((moved, [grip, place]) => moveGrip(read, moved, grip, place), NO_FIT);
      const guides = withFit(read, fitSchema.parse(fit));
      const levels = GUIDE_NAMES.map((guide) => levelOf(guides, guide));
      expect(levels).toEqual([...new Set(levels)].sort((one, other) => one - other));
      for (const level of FIT_LEVELS) expect(guides[level].left).toBeLessThan(guides[level].right);
    }),
    { seed: 1 },
  );
});

const phone = { width: 390, height: 520 };

test('on a phone the guides open a finger apart', () => {
  const photo = placePhoto(torsoLens(read), phone, 3 / 4);
  const [shoulders, bust, , hips] = FIT_LEVELS.map((level) =>
    toStage(photo, { x: read[level].left, y: read[level].y }),
  );
  expect(bust.y - shoulders.y).toBeGreaterThan(44);
  expect(hips.y).toBeLessThan(phone.height - 22);
  expect(hips.x).toBeGreaterThan(22);
});

test('zooming keeps the point beneath her fingers', () => {
  const spot = { x: 120, y: 300 };
  const point = toPhoto(placePhoto(torsoLens(read), phone, 3 / 4), spot);
  const zoomed = placePhoto(zoomLens(torsoLens(read), 2, point), phone, 3 / 4);
  expect(toStage(zoomed, point)).toEqual({ x: expect.closeTo(spot.x), y: expect.closeTo(spot.y) });
});

test('a drawing lies in register with the photo', () => {
  const photo = { left: 10, top: 20, width: 100, height: 200 };
  expect(placeDrawing(photo, { left: 0.25, top: -0.5, width: 0.5, height: 2 })).toEqual({
    left: -40,
    top: 70,
    width: 200,
    height: 100,
  });
});
