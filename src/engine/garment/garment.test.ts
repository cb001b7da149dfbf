import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import * as options from '../../domain/gown/gown.ts';
import { LEVEL, STANDARD_SHAPE, shapeOfFigure } from '../body/shape.ts';
import { uprightStance } from '../body/stance.ts';
import { buildTorso } from '../body/torso.ts';
import { vectorAt } from '../mesh/mesh.ts';
import { draftBodice } from './bodice/cuts.ts';
import { makeGarment, wearGarment } from './garment.ts';

const base = defaultGown('wedding');
const standard = buildTorso(STANDARD_SHAPE);
const oneOf = (values) => fc.constantFrom(...values);

const gowns = fc
  .record({
    silhouette: oneOf(options.SILHOUETTES),
    neckline: oneOf(options.NECKLINES),
    sleeves: fc.record({
      length: oneOf(options.SLEEVE_LENGTHS),
      shape: oneOf(options.SLEEVE_SHAPES),
      sheer: fc.boolean(),
    }),
    straps: oneOf(options.STRAPS),
    waist: oneOf(options.WAISTS),
    back: oneOf(options.BACKS),
    closure: oneOf(options.CLOSURES),
    hem: oneOf(options.HEMS),
    trainCm: fc.integer({ min: 0, max: options.MAX_TRAIN_CM }),
    skirt: fc
      .record({ treatment: oneOf(options.SKIRT_TREATMENTS), fullness: oneOf([0, 0.5, 1]) })
      .map((skirt) => ({ ...base.skirt, ...skirt })),
    fabrics: fc.record({ bodice: oneOf(options.FABRICS), skirt: oneOf(options.FABRICS) }),
  })
  .map((fields) => ({ ...base, ...fields }));
const shapes = fc
  .record({ heightCm: fc.integer({ min: 145, max: 195 }), usSize: fc.integer({ min: 0, max: 30 }) })
  .map(shapeOfFigure);

function skirtPoints(gown, torso = standard) {
  const { position } = makeGarment(gown, torso).pieces.find(({ part }) => part === 'skirt').mesh;
  return Array.from({ length: position.length / 3 }, (_, vertex) => vectorAt(position, vertex));
}

const least = (points, axis) => points.reduce((low, point) => Math.min(low, point[axis]), Infinity);

describe('any gown on any body', () => {
  it('has finite geometry above the floor', () => {
    fc.assert(
      fc.property(gowns, shapes, (gown, shape) => {
        for (const { mesh } of wearGarment(makeGarment(gown, buildTorso(shape)), uprightStance(shape))) {
          for (const values of Object.values(mesh)) expect(values.every(Number.isFinite)).toBe(true);
          expect(mesh.position.every((value, index) => index % 3 !== 1 || value >= 0)).toBe(true);
        }
      }),
      { seed: 1, numRuns: 16 },
    );
  });

  it('covers the bust with lined cloth', () => {
    fc.assert(
      fc.property(gowns, shapes, (gown, shape) => {
        const { edge, lining } = draftBodice(gown, shape).front;
        for (const x of [-shape.bust * 0.52, shape.bust * 0.52]) {
          expect(Math.min(edge(x, LEVEL.bust), lining(x, LEVEL.bust))).toBeGreaterThan(0.015);
        }
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});

describe('the skirt', () => {
  it.each([
    ['knee', 0.49],
    ['tea', 0.23],
    ['floor', 0],
  ])('ends at the %s hem', (hem, level) => {
    expect(least(skirtPoints({ ...base, hem, trainCm: 0 }), 1)).toBeCloseTo(level, 1);
  });

  it.each([20, 90, 300])('trails a %i cm train that far behind the hem', (trainCm) => {
    const reach = (gown) => -least(skirtPoints(gown), 2) * 100;
    expect(Math.abs(reach({ ...base, trainCm }) - reach({ ...base, trainCm: 0 }) - trainCm)).toBeLessThan(8);
  });

  it('is as wide at the knee as its silhouette says', () => {
    const widths = ['ball-gown', 'a-line', 'column', 'mermaid'].map((silhouette) => {
      const points = skirtPoints({ ...base, silhouette, trainCm: 0 });
      return -least(
        points.filter(([, y]) => Math.abs(y - 0.56) < 0.02),
        0,
      );
    });
    expect(widths).toEqual(widths.toSorted((a, b) => b - a));
  });
});
