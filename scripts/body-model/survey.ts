import { type BodyModel, TRAITS, type Trait } from '../../src/domain/measurements/estimate.ts';

/** Centimetres, kilograms and shares of her height. */
export type Woman = Record<Trait, number>;

const COLUMNS = [
  'stature',
  'weightkg',
  'waistbreadth',
  'hipbreadth',
  'chestcircumference',
  'waistcircumference',
  'buttockcircumference',
  'suprasternaleheight',
] as const;

/** ANSUR II gives millimetres and tenths of a kilogram. Its numbers all come before any text, so commas suffice. */
export function readSurvey(csv: string): Woman[] {
  const [header = [], ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const missing = COLUMNS.filter((column) => !header.includes(column));
  if (missing.length > 0) throw new Error(`This is not ANSUR II's file: it has no ${missing.join(', ')}.`);
  return rows.map((row, index) => {
    const read = (column: (typeof COLUMNS)[number]): number => {
      const value = Number(row[header.indexOf(column)]) / 10;
      if (!(value > 0)) throw new Error(`Line ${index + 2} has no ${column}.`);
      return value;
    };
    return {
      height: read('stature'),
      weight: read('weightkg'),
      waistShare: read('waistbreadth') / read('stature'),
      hipShare: read('hipbreadth') / read('stature'),
      bust: read('chestcircumference'),
      waist: read('waistcircumference'),
      hip: read('buttockcircumference'),
      hollowToFloor: read('suprasternaleheight'),
    };
  });
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function byTrait<Value>(work: (trait: Trait) => Value): Record<Trait, Value> {
  return Object.fromEntries(TRAITS.map((trait) => [trait, work(trait)])) as Record<Trait, Value>;
}

export function fitModel(women: readonly Woman[]): BodyModel {
  const short = (value: number): number => Number(value.toPrecision(6));
  const means = byTrait((trait) => short(mean(women.map((woman) => Math.log(woman[trait])))));
  const offset = (woman: Woman, trait: Trait): number => Math.log(woman[trait]) - means[trait];
  const covariances = byTrait((a) =>
    byTrait((b) => short(mean(women.map((woman) => offset(woman, a) * offset(woman, b))))),
  );
  return { means, covariances };
}
