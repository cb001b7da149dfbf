import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGown } from '../../../tests/support/any-gown.ts';
import { anySize, usualSize } from '../../../tests/support/any-size.ts';
import { cutOf } from '../cut/cut.ts';
import { sizeOf } from '../cut/size.ts';
import { defaultGown } from '../gown/default-gown.ts';
import { SLEEVE_LENGTHS } from '../gown/gown.ts';
import { resolveGown } from '../gown/resolve-gown.ts';
import { CURRENCY_CODES } from '../money.ts';
import { DEFAULT_SITE_SETTINGS } from '../site-settings.ts';
import { entriesOf, withEntries } from './entries.ts';
import { convert, estimate, rangeIn } from './estimate.ts';
import { premiumObjection } from './premium.ts';
import { savingsFor } from './savings.ts';
import { STARTING_BOOK as BOOK, openBook } from './starting-book.ts';
import { isDay, timingOf } from './timing.ts';

const RUNS = { seed: 10, numRuns: 60 };
const WEDDING = defaultGown('wedding');
const { rates } = DEFAULT_SITE_SETTINGS;
const centsOf = (gown, size = sizeOf(), book = BOOK) => estimate(gown, size, book).cents;
const expectRising = (values) => expect(values).toEqual(values.toSorted((one, other) => one - other));

test('any gown in any size has a positive estimate that its lines add up to, inside its range in each currency', () => {
  const property = fc.property(anyGown, anySize, fc.boolean(), (gown, size, rush) => {
    const made = estimate(gown, size, BOOK, { rush });
    expect(made.lines.every(({ cents }) => Number.isInteger(cents) && cents > 0)).toBe(true);
    expect(made.lines.reduce((sum, { cents }) => sum + cents, 0)).toBe(made.cents);
    expect(made.lead.rushDays).toBeLessThan(made.lead.days);
    for (const currency of CURRENCY_CODES) {
      const { low, high } = rangeIn(made, currency, rates);
      expectRising([1, low.amount, convert(made.cents, currency, rates).amount, high.amount]);
    }
  });
  fc.assert(property, RUNS);
});

const withSkirt = (gown, skirt) => ({ ...gown, skirt: { ...gown.skirt, ...skirt } });

test.each([
  ['train', [0, 20, 90, 300], (gown, trainCm) => ({ ...gown, trainCm })],
  ['veil', [0, 30, 105, 285], (gown, veilCm) => ({ ...gown, veilCm })],
  ['hem', ['mini', 'knee', 'midi', 'tea', 'ankle', 'floor'], (gown, hem) => ({ ...gown, hem })],
  ['sleeve', SLEEVE_LENGTHS, (gown, length) => ({ ...gown, sleeves: { ...gown.sleeves, length } })],
  ['fullness', [0, 0.5, 1], (gown, fullness) => withSkirt(gown, { fullness })],
  ['overskirt', [false, true], (gown, overskirt) => withSkirt(gown, { overskirt })],
  [
    'density',
    [0, 0.5, 1],
    (gown, density) => ({ ...gown, trims: gown.trims.map((trim) => ({ ...trim, density })) }),
  ],
  ['trims', [0, 1, 3], (gown, count) => ({ ...gown, trims: gown.trims.slice(0, count) })],
])('more %s never costs less or comes sooner', (_, amounts, change) => {
  const property = fc.property(anyGown, usualSize, (gown, size) => {
    const made = amounts.map((amount) => estimate(change(gown, amount), size, BOOK));
    expectRising(made.map(({ cents }) => cents));
    expectRising(made.map(({ lead }) => lead.days));
  });
  fc.assert(property, { ...RUNS, numRuns: 30 });
});

test('a larger size or a higher figure in the book never costs less', () => {
  const prices = Object.entries(entriesOf(BOOK)).filter(([path]) =>
    /cents|hours\b|Metre|supplies/i.test(path),
  );
  const property = fc.property(anyGown, fc.constantFrom(...prices), (gown, [path, value]) => {
    expectRising([0, 8, 20, 30].map((usSize) => centsOf(gown, sizeOf({}, { heightCm: 168, usSize }))));
    expectRising([centsOf(gown), centsOf(gown, sizeOf(), withEntries(BOOK, { [path]: value * 2 }))]);
  });
  fc.assert(property, RUNS);
});

test("a straight skirt's area is that of a tube round her hips, and its length follows her tape and heels", () => {
  const column = { ...WEDDING, silhouette: 'column', trainCm: 0 };
  const { skirt } = cutOf(column, sizeOf({ height: 168, hip: 96, waistToFloor: 104, heelHeight: 7.5 }));
  expect(skirt.seam.height - skirt.hem.height).toBe(110);
  expect(skirt.area).toBeCloseTo(1 * 1.1, 1);
});

test('each saving is what its change saves, and leaves her sleeves, cape and headscarf alone', () => {
  let offered = 0;
  const property = fc.property(anyGown, (any) => {
    const { gown } = resolveGown({ ...any, cape: 'floor', headscarf: true });
    for (const { change, cents } of savingsFor(gown, sizeOf(), BOOK)) {
      const changed = resolveGown({ ...gown, ...change.finish }, change.choices).gown;
      expect(centsOf(gown) - centsOf(changed)).toBe(cents);
      expect(changed).toMatchObject({ sleeves: gown.sleeves, cape: 'floor', headscarf: true });
      offered++;
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 15 });
  expect(offered).toBeGreaterThan(30);
});

test('rush adds its share, and is not charged where the book offers none', () => {
  const [usual, rushed] = [false, true].map((rush) => estimate(WEDDING, sizeOf(), BOOK, { rush }));
  expect(rushed.cents).toBe(Math.round(usual.cents * 1.25));
  const without = estimate(WEDDING, sizeOf(), { ...BOOK, rushSavesPercent: 0 }, { rush: true });
  expect(without).toMatchObject({ cents: usual.cents, lead: { rushDays: null } });
});

test.each([
  ['2028-04-10', 'in-time'],
  ['2028-04-09', 'rush-helps'],
  ['2028-03-11', 'rush-helps'],
  ['2028-03-10', 'late'],
])('ordered on 1 January of a leap year, a gown for %s is %s', (wearOn, verdict) => {
  const timing = timingOf({ days: 70, rushDays: 40 }, '2028-01-01', wearOn, BOOK);
  expect(timing).toMatchObject({ verdict, arrives: '2028-03-11', arrivesRushed: '2028-02-10' });
});

test('a date that is half typed or not in the calendar is no day', () => {
  expect(['2027-06-12', '', '0002-06-12', '2027-02-30', '2027-13-01'].filter(isDay)).toEqual(['2027-06-12']);
});

test('the book says which fabrics need Premium', () => {
  const velvet = { ...WEDDING, fabrics: { bodice: 'velvet', skirt: 'satin' } };
  expect(premiumObjection(velvet, BOOK, 'basic_9_90')).toMatch(/^Velvet is a premium fabric/);
  expect(premiumObjection(velvet, BOOK, 'premium_19_90')).toBeUndefined();
  expect(
    premiumObjection(velvet, withEntries(BOOK, { 'fabrics.velvet.isPremium': false }), 'basic_9_90'),
  ).toBeUndefined();
});

test('a book saved before an option existed opens with that option at its starting price', () => {
  const { lace: _, ...fabrics } = BOOK.fabrics;
  expect(openBook({ ...BOOK, fabrics, hourlyCents: 3000 })).toEqual({ ...BOOK, hourlyCents: 3000 });
});
