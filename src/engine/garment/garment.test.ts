import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import * as options from '../../domain/gown/gown.ts';
import { buildLegs } from '../body/legs.ts';
import { LEVEL, STANDARD_SHAPE, shapeOfFigure } from '../body/shape.ts';
import { uprightStance } from '../body/stance.ts';
import { buildTorso } from '../body/torso.ts';
import { vectorAt } from '../mesh/mesh.ts';
import { draftBodice } from './bodice/cuts.ts';
import { makeGarment, wearGarment } from './garment.ts';
import { Remnants } from './remnants.ts';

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
    veilCm: oneOf([0, 10, 100, options.MAX_VEIL_CM]),
    cape: oneOf([undefined, ...options.CAPES]),
    gloves: oneOf([undefined, ...options.GLOVES]),
    headscarf: oneOf([undefined, true]),
    trims: fc.array(
      fc.record({
        kind: oneOf(options.TRIM_KINDS),
        where: oneOf(options.TRIM_PLACES),
        density: oneOf([0, 1]),
      }),
      { maxLength: 2 },
    ),
    skirt: fc
      .record({
        treatment: oneOf(options.SKIRT_TREATMENTS),
        fullness: oneOf([0, 0.5, 1]),
        slit: oneOf(options.SLITS),
        pockets: fc.boolean(),
        overskirt: fc.boolean(),
      })
      .map((skirt) => ({ ...base.skirt, ...skirt })),
    fabrics: fc.record({ bodice: oneOf(options.FABRICS), skirt: oneOf(options.FABRICS) }),
  })
  .map((fields) => ({ ...base, ...fields }));
const shapes = fc
  .record({ heightCm: fc.integer({ min: 145, max: 195 }), usSize: fc.integer({ min: 0, max: 30 }) })
  .map(shapeOfFigure);

const pointsOf = ({ position }) =>
  Array.from({ length: position.length / 3 }, (_, vertex) => vectorAt(position, vertex));
const skirtPoints = (gown, torso = standard) => pointsOf(makeGarment(gown, torso).pieces[0].mesh);

const bare = (gown) => ({
  ...gown,
  trims: [],
  veilCm: 0,
  cape: undefined,
  skirt: { ...gown.skirt, overskirt: false },
});
const least = (points, axis) => points.reduce((low, point) => Math.min(low, point[axis]), Infinity);

describe('any gown on any body', () => {
  it('has finite geometry above the floor @thorough', () => {
    fc.assert(
      fc.property(gowns, shapes, (gown, shape) => {
        for (const { mesh, role } of wearGarment(
          makeGarment(gown, buildTorso(shape)),
          uprightStance(shape),
        )) {
          for (const values of Object.values(mesh)) expect(values.every(Number.isFinite)).toBe(true);
          if (role !== 'ornament')
            expect(mesh.position.every((value, index) => index % 3 !== 1 || value >= 0)).toBe(true);
        }
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('keeps her body inside its skirt and bodice', () => {
    fc.assert(
      fc.property(gowns, shapes, (gown, shape) => {
        const torso = buildTorso(shape);
        const { pieces } = makeGarment(bare(gown), torso);
        const bodice = pointsOf(pieces.find(({ part }) => part === 'bodice').mesh);
        expect(bodice.filter(([x, y, z]) => y < 1.48 && torso.field(x, y, z) < -0.004)).toEqual([]);

        const cellOf = ([x, y, z]) => `${Math.round(Math.atan2(x, z) * 12)} ${Math.round(y * 60)}`;
        const reach = new Map();
        for (const point of pointsOf(buildLegs(shape).skin).filter(([, y]) => y > 0.2 && y < 0.85)) {
          reach.set(cellOf(point), Math.max(reach.get(cellOf(point)) ?? 0, Math.hypot(point[0], point[2])));
        }
        const skirt = pointsOf(pieces[0].mesh);
        expect(
          skirt.filter((point) => Math.hypot(point[0], point[2]) < reach.get(cellOf(point)) - 0.01),
        ).toEqual([]);
      }),
      { seed: 4, numRuns: 10 },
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
    ['mini', 0.68],
    ['knee', 0.49],
    ['midi', 0.35],
    ['tea', 0.23],
    ['ankle', 0.13],
    ['floor', 0],
  ])('ends at the %s hem', (hem, level) => {
    fc.assert(
      fc.property(gowns, shapes, (gown, shape) => {
        const plain = { ...bare(gown), hem };
        expect(Math.abs(least(skirtPoints(plain, buildTorso(shape)), 1) - level)).toBeLessThan(0.035);
      }),
      { seed: 5, numRuns: 2 },
    );
  });

  it.each([20, 90, 300])('trails a %i cm train that far behind the hem', (trainCm) => {
    const reach = (gown) => -least(skirtPoints(gown), 2) * 100;
    expect(Math.abs(reach({ ...base, trainCm }) - reach({ ...base, trainCm: 0 }) - trainCm)).toBeLessThan(8);
  });

  it('hangs closer in charmeuse than in mikado', () => {
    const width = (skirt) =>
      -least(
        skirtPoints({ ...base, silhouette: 'a-line', trainCm: 0, fabrics: { bodice: skirt, skirt } }),
        0,
      );
    expect(width('charmeuse')).toBeLessThan(width('mikado') * 0.9);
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

describe('an edit', () => {
  const fingerprint = ({ pieces }) =>
    pieces.map(({ mesh, cloth, role }) => [
      role,
      cloth,
      ...[mesh.position, mesh.cut, mesh.uv].map((values) => values.reduce((sum, value) => sum + value, 0)),
    ]);

  it('gives the same gown from remnants as from new cloth @thorough', () => {
    const start = { ...base, silhouette: 'sheath', veilCm: 100, cape: 'elbow' };
    const remnants = new Remnants();
    makeGarment(start, standard, remnants);
    const changes = [
      {
        neckline: 'halter',
        straps: 'wide',
        back: 'keyhole',
        closure: 'lace-up',
        gloves: 'opera',
        headscarf: true,
      },
      { sleeves: { length: 'long', shape: 'bell', sheer: true }, colour: { name: 'red', hex: '#aa1122' } },
      {
        hem: 'tea',
        trainCm: 0,
        veilCm: 60,
        trims: [{ kind: 'pearls', where: 'bodice', density: 0.3 }],
        skirt: { ...base.skirt, slit: 'left' },
      },
    ];
    let gown = start;
    for (const change of changes) {
      gown = { ...gown, ...change };
      expect(fingerprint(makeGarment(gown, standard, remnants))).toEqual(
        fingerprint(makeGarment(gown, standard)),
      );
    }
  });

  it('leaves the skirt alone when only the neckline and colour change', () => {
    const remnants = new Remnants();
    const [before, after] = [
      base,
      { ...base, neckline: 'square', colour: { name: 'red', hex: '#aa1122' } },
    ].map((gown) => makeGarment(gown, standard, remnants).pieces);
    const meshOf = (pieces, part) => pieces.find((piece) => piece.part === part).mesh;
    expect(meshOf(after, 'skirt') === meshOf(before, 'skirt')).toBe(true);
    expect(meshOf(after, 'bodice') === meshOf(before, 'bodice')).toBe(false);
  });
});
