import type { LengthUnit } from '../measurement.ts';
import {
  FIELD_NAMES,
  type FieldName,
  type FieldValues,
  formatField,
  readField,
  rulesFor,
  type Typed,
  type TypedFields,
} from './fields.ts';
import { isWithin, type MeasurementName } from './list.ts';
import { atOddsWith, isOrdinary } from './relations.ts';

export interface Question {
  message: string;
  /** If not, it is refused, and can only be corrected. */
  canVouch: boolean;
  /** What she probably meant, for one tap. */
  correction?: { label: string; typed: TypedFields };
}

export interface Review {
  /** What was saved, with all that can be used of what she typed laid over it. */
  values: FieldValues;
  /** Nothing is saved until there are none. */
  questions: Partial<Record<FieldName, Question>>;
}

const BRA_SIZE = /^\d{2,3} ?[a-k]{1,3}$/i;

const fits = (name: FieldName, values: FieldValues): boolean =>
  name === 'weight' ? isWithin(values.weight ?? 0, rulesFor(name).usual) : isOrdinary(name, values);

/** The same figures in the other unit, as metres, as millimetres, as feet and inches, or as stone. */
function otherReadings(name: FieldName, { text, unit }: Typed): Typed[] {
  const figures = text.replace(/\s*(cms?|mm|in|inches|"|”|kgs?|lbs?)$/i, '').trim();
  const bothUnits = (['cm', 'in'] as const).map((each) => ({ text: figures, unit: each }));
  if (name === 'weight') return [...bothUnits, { text: `${figures} st`, unit }];
  const millimetres: Typed = { text: String(Number(figures) / 10), unit: 'cm' };
  if (/mm$/i.test(text)) return [millimetres];
  const feet: Typed[] = name === 'height' ? [{ text: figures.replace(/[.,]|$/, "'"), unit: 'in' }] : [];
  return [...bothUnits, { text: `${figures} m`, unit: 'cm' }, millimetres, ...feet];
}

function rereading(name: FieldName, typed: Typed, values: FieldValues): Question['correction'] {
  for (const reading of otherReadings(name, typed)) {
    const value = readField(name, reading);
    if (value === null || !fits(name, { ...values, [name]: value })) continue;
    const text = formatField(name, value, reading.unit);
    return { label: `Use ${text}`, typed: { [name]: { text, unit: typed.unit } } };
  }
  return undefined;
}

function swap(name: MeasurementName, values: FieldValues): Question['correction'] {
  for (const other of atOddsWith(name, values)) {
    const swapped = { ...values, [name]: values[other], [other]: values[name] };
    if (!fits(name, swapped) || !fits(other, swapped)) continue;
    const typed = (cm?: number): Typed => ({ text: `${cm} cm`, unit: 'cm' });
    return {
      label: `Swap with ${rulesFor(other).label.toLowerCase()}`,
      typed: { [name]: typed(values[other]), [other]: typed(values[name]) },
    };
  }
  return undefined;
}

function unreadable(name: FieldName, { text, unit }: Typed): string {
  if (/bust/i.test(name) && BRA_SIZE.test(text)) return 'That is a bra size. Measure with a tape instead.';
  const { min, max } = rulesFor(name).usual;
  const example = formatField(name, Math.round(min + (max - min) / 3), unit);
  return `Write this as one ${name === 'weight' ? 'weight' : 'length'}, such as ${example}.`;
}

function question(name: FieldName, typed: Typed, values: FieldValues): Question | undefined {
  const { limits, usual } = rulesFor(name);
  const show = (field: FieldName, value: number): string => formatField(field, value, typed.unit);
  const value = readField(name, typed);
  if (value === null || !isWithin(value, limits)) {
    const expected = `This is usually between ${show(name, usual.min)} and ${show(name, usual.max)}.`;
    const message =
      value === null ? unreadable(name, typed) : `${show(name, value)} can't be right. ${expected}`;
    return { message, canVouch: false, correction: rereading(name, typed, values) };
  }
  if (typed.isVouched || fits(name, values)) return undefined;
  const [other] = name === 'weight' ? [] : atOddsWith(name, values);
  const message = other
    ? `${show(name, value)} is unusual beside your ${rulesFor(other).label.toLowerCase()}, ${show(other, values[other] ?? 0)}. Are both right?`
    : `${show(name, value)} is unusual. Is it right?`;
  const correction = rereading(name, typed, values) ?? (name === 'weight' ? undefined : swap(name, values));
  return { message, canVouch: true, correction };
}

/** Only what she has just typed is questioned. An emptied field takes its value away. */
export function review(saved: FieldValues, fields: TypedFields): Review {
  const values = { ...saved };
  const written: [FieldName, Typed][] = [];
  for (const name of FIELD_NAMES) {
    const typed = fields[name];
    if (!typed) continue;
    const value = readField(name, typed);
    if (value !== null && isWithin(value, rulesFor(name).limits)) values[name] = value;
    else delete values[name];
    if (typed.text.trim()) written.push([name, { ...typed, text: typed.text.trim() }]);
  }
  const questions: Review['questions'] = {};
  const believed = { ...values };
  // The odd one out is asked about first, so that one slip does not cast doubt on all its neighbours.
  const oddness = (name: FieldName): number =>
    Number(!isWithin(values[name] ?? -1, rulesFor(name).usual)) * FIELD_NAMES.length +
    (name === 'weight' ? 0 : atOddsWith(name, values).length);
  for (const [name, typed] of written.toReversed().toSorted(([a], [b]) => oddness(b) - oddness(a))) {
    const asked = question(name, typed, believed);
    if (asked) questions[name] = asked;
    if (asked || typed.isVouched) delete believed[name];
  }
  return { values, questions };
}

/** What made no sense in one unit may have been meant in the other. The rest keeps its meaning. */
export function withUnit(fields: TypedFields, unit: LengthUnit): TypedFields {
  const { questions } = review({}, fields);
  const next = { ...fields };
  for (const name of FIELD_NAMES) {
    const typed = fields[name];
    if (typed && questions[name] && !isWithin(readField(name, typed) ?? -1, rulesFor(name).usual))
      next[name] = { text: typed.text, unit };
  }
  return next;
}
