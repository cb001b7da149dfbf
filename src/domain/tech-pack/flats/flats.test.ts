import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGown } from '../../../../tests/support/any-gown.ts';
import { anySize } from '../../../../tests/support/any-size.ts';
import { cutOf } from '../../cut/cut.ts';
import { sizeOf } from '../../cut/size.ts';
import { defaultGown } from '../../gown/default-gown.ts';
import * as options from '../../gown/gown.ts';
import { resolveGown } from '../../gown/resolve-gown.ts';
import { billOfMaterials } from '../bill-of-materials.ts';
import { designDetails } from '../design-details.ts';
import { accessoryFlats } from './accessory-flats.ts';
import { boxOf, pointsOf } from './drawing.ts';
import { bodiceFlats, gownFlats } from './gown-flats.ts';

const BASE = resolveGown(defaultGown('wedding'), {
  neckline: 'jewel',
  sleeveLength: 'elbow',
  trainCm: 0,
}).gown;
const cutWith = (choices, size = sizeOf()) => cutOf(resolveGown(BASE, choices).gown, size);
const labelsOf = (drawings) => drawings.flatMap(({ labels }) => labels.map(({ text }) => text));

test('any gown in any size has finite drawings, and no figure that is missing or negative', () => {
  const property = fc.property(
    anyGown,
    anySize,
    fc.constantFrom(...options.CAPES),
    fc.constantFrom(...options.GLOVES),
    (gown, size, cape, gloves) => {
      const cut = cutOf({ ...gown, cape, gloves, headscarf: true }, size);
      const drawings = [...gownFlats(cut), ...bodiceFlats(cut), ...accessoryFlats(cut)];
      expect(JSON.stringify(drawings).match(/NaN|Infinity|null/)).toBeNull();
      const words = JSON.stringify([labelsOf(drawings), designDetails(cut), billOfMaterials(cut)]);
      expect(words.match(/.{0,30}(NaN|Infinity|undefined|[ "]-\d)/)?.[0]).toBeUndefined();
    },
  );
  fc.assert(property, { seed: 10, numRuns: 25 });
});

test.each([
  ['silhouette', options.SILHOUETTES],
  ['neckline', options.NECKLINES],
  ['sleeveLength', options.SLEEVE_LENGTHS],
  ['sleeveShape', options.SLEEVE_SHAPES],
  ['waist', options.WAISTS],
  ['back', options.BACKS],
  ['closure', options.CLOSURES],
  ['hem', options.HEMS],
  ['treatment', options.SKIRT_TREATMENTS],
  ['slit', options.SLITS],
  ['pockets', [false, true]],
  ['overskirt', [false, true]],
])('each %s is drawn differently', (field, values) => {
  const drawn = values.map((value) =>
    JSON.stringify(
      gownFlats(cutWith({ [field]: value })).map(({ marks }) => marks.filter(({ pen }) => pen !== 'callout')),
    ),
  );
  expect(new Set(drawn).size).toBe(values.length);
});

test("her left is the viewer's right from the front, and the viewer's left from behind", () => {
  const cut = cutWith({ neckline: 'one-shoulder', sleeveLength: 'long', silhouette: 'column' });
  const [front, back] = bodiceFlats(cut).map(({ marks }) =>
    boxOf(pointsOf(marks.filter(({ pen }) => pen === 'outline'))),
  );
  expect(front.right).toBeGreaterThan(-front.left * 1.5);
  expect(-back.left).toBeGreaterThan(back.right * 1.5);
});

test('callouts follow her tape', () => {
  const size = sizeOf({
    height: 165,
    bust: 90,
    waist: 70,
    hollowToFloor: 137,
    heelHeight: 7,
    napeToWaist: 39,
    armLength: 56,
  });
  const cut = cutWith({ sleeveLength: 'long', trainCm: 90 }, size);
  expect(labelsOf([...gownFlats(cut), ...bodiceFlats(cut)])).toEqual(
    expect.arrayContaining([
      'Bust 93 cm',
      'Waist seam 71.5 cm',
      'Hollow to hem 142.5 cm',
      'Nape to waist seam 39 cm',
      'Sleeve 56 cm',
      'Train 90 cm',
    ]),
  );
});

test('a taped hollow to hem places a short hem, or is questioned if it cannot be for that hem', () => {
  const hemFor = (hollowToHem) =>
    designDetails(cutWith({ hem: 'knee' }, sizeOf({ hollowToHem }))).find(({ part }) => part === 'Hem')
      .making;
  expect(hemFor(95)).toContain('95 cm below the hollow');
  expect(hemFor(95)).not.toContain('ask her');
  expect(hemFor(135)).toContain('135 cm, does not suit this length');
});
