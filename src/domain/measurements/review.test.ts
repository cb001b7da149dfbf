import { expect, test } from 'vitest';
import { readLength } from '../measurement.ts';
import { formatInches, formatMeasurement } from './format.ts';
import { MEASUREMENT_NAMES, MEASUREMENTS } from './list.ts';
import { review, withUnit } from './review.ts';

const typed = (texts, unit = 'cm') =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, { text, unit }]));

test('takes an ordinary list as people write it, with no question', () => {
  const fields = typed({
    height: `5'6"`,
    bust: '34 1/2"',
    waist: ' 68,5 ',
    hip: '38½ in',
    heelHeight: '0',
    weight: '9 st 11',
  });
  expect(review({}, fields)).toEqual({
    values: { height: 167.6, bust: 87.6, waist: 68.5, hip: 97.8, heelHeight: 0, weight: 62.1 },
    questions: {},
  });
});

test.each([
  { height: 152, bust: 140, underbust: 118, waist: 128, highHip: 146, hip: 152, hollowToFloor: 125 },
  { height: 185, bust: 80, underbust: 70, waist: 60, highHip: 78, hip: 88, hollowToFloor: 152 },
  { height: 160, bust: 88, waist: 70, hip: 122 },
])('does not question a real body: %j', (body) => {
  const texts = Object.fromEntries(Object.entries(body).map(([name, cm]) => [name, String(cm)]));
  expect(review({}, typed(texts)).questions).toEqual({});
});

test.each([
  ['bust', '34', 'cm', 'Use 34 in', 86.4],
  ['bust', '34 cm', 'cm', 'Use 34 in', 86.4],
  ['bust', '86,5', 'in', 'Use 86.5 cm', 86.5],
  ['bust', '865', 'cm', 'Use 86.5 cm', 86.5],
  ['bust', '865 mm', 'in', 'Use 86.5 cm', 86.5],
  ['waist', '70', 'in', 'Use 70 cm', 70],
  ['height', '1,68', 'cm', 'Use 168 cm', 168],
  ['height', '5.10', 'in', 'Use 5 ft 10 in', 177.8],
  ['height', '66', 'cm', 'Use 5 ft 6 in', 167.6],
  ['heelHeight', '85', 'cm', 'Use 8.5 cm', 8.5],
  ['weight', '60', 'in', 'Use 60 kg', 60],
  ['weight', '10', 'in', 'Use 140 lb', 63.5],
])('%s typed as %j in %s is offered "%s"', (name, text, unit, label, meant) => {
  const { correction } = review({}, typed({ [name]: text }, unit)).questions[name];
  expect(correction.label).toBe(label);
  expect(review({}, correction.typed)).toEqual({ values: { [name]: meant }, questions: {} });
});

test('finds a mixed-up unit that only her other measurements give away', () => {
  const { questions } = review({ bust: 82, hip: 88 }, typed({ waist: '58' }, 'in'));
  expect(questions.waist).toMatchObject({ canVouch: true, correction: { label: 'Use 58 cm' } });
});

test('asks once about two that have changed places, and swaps them', () => {
  const { questions } = review({}, typed({ bust: '78', underbust: '92' }));
  expect(questions).toEqual({
    underbust: expect.objectContaining({
      message: '92 cm is unusual beside your bust, 78 cm. Are both right?',
    }),
  });
  expect(review({}, questions.underbust.correction.typed).values).toEqual({ bust: 92, underbust: 78 });
});

test('believes what she stands by, and does not then doubt its neighbours', () => {
  const fields = typed({ height: '128', hollowToFloor: '115' });
  expect(Object.keys(review({}, fields).questions)).toEqual(['height']);
  fields.height.isVouched = true;
  expect(review({}, fields)).toEqual({ values: { height: 128, hollowToFloor: 115 }, questions: {} });
});

test.each([
  ['34B', 'That is a bra size. Measure with a tape instead.'],
  ['86-88', 'Write this as one length, such as 100 cm.'],
  ['3', "3 cm can't be right. This is usually between 70 cm and 160 cm."],
])('refuses a bust of %j, even if she insists', (text, message) => {
  const { values, questions } = review({}, { bust: { text, unit: 'cm', isVouched: true } });
  expect(values).toEqual({});
  expect(questions.bust).toMatchObject({ message, canVouch: false });
});

test('a change of unit keeps what made sense, and reads again what did not', () => {
  const fields = withUnit(typed({ height: '168', bust: '34' }), 'in');
  expect(review({}, fields)).toEqual({ values: { height: 168, bust: 86.4 }, questions: {} });
});

test('reads back whatever it writes, to within half an eighth', () => {
  expect([0, 0.5, 86.4, 87.6, 91.4].map(formatInches)).toEqual(['0 in', '¼ in', '34 in', '34½ in', '36 in']);
  for (const name of MEASUREMENT_NAMES) {
    const { min, max } = MEASUREMENTS[name].usual;
    for (let cm = min; cm < max; cm += (max - min) / 11) {
      const read = readLength(formatMeasurement(name, cm, 'in'), 'cm');
      expect(Math.abs(read - cm), `${name} ${cm}`).toBeLessThan(0.21);
    }
  }
});
