import { type Build, GIRTH_CM, HEIGHT_CM } from '../../domain/fit.ts';
import {
  CM_PER_INCH,
  formatHeight,
  formatLength,
  type LengthUnit,
  readLength,
} from '../../domain/measurement.ts';

export type Measure = keyof Build;

interface Range {
  min: number;
  max: number;
}

interface MeasureRules {
  label: string;
  /** What can be drawn. */
  limits: Range;
  /** Outside this she is asked to check, and then believed. */
  usual: Range;
  examples: Record<LengthUnit, string>;
}

export const MEASURES: Record<Measure, MeasureRules> = {
  heightCm: {
    label: 'Height',
    limits: HEIGHT_CM,
    usual: { min: 140, max: 198 },
    examples: { cm: '168', in: `5'6"` },
  },
  bustCm: {
    label: 'Bust',
    limits: GIRTH_CM,
    usual: { min: 70, max: 160 },
    examples: { cm: '91.5', in: '36' },
  },
  waistCm: {
    label: 'Waist',
    limits: GIRTH_CM,
    usual: { min: 53, max: 150 },
    examples: { cm: '74', in: '29 1/2' },
  },
  hipsCm: { label: 'Hips', limits: GIRTH_CM, usual: { min: 75, max: 170 }, examples: { cm: '99', in: '39' } },
};

export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

/** Waist over bust or hips. */
const USUAL_WAIST_RATIO: Range = { min: 0.55, max: 1.25 };

export type MeasureTexts = Record<Measure, string>;

export interface Verdict {
  cm?: number;
  /** Why it can't be used. */
  fault?: string;
  /** What she probably meant, as text for the field. */
  suggestion?: string;
  /** It is used, but is worth a second look. */
  doubt?: string;
}

const isWithin = (value: number, { min, max }: Range): boolean => value >= min && value <= max;

export function formatMeasure(measure: Measure, cm: number, unit: LengthUnit): string {
  return measure === 'heightCm' ? formatHeight(cm, unit) : formatLength(cm, unit);
}

/** The same figures in the other unit or, for a height, as metres or as feet and inches. */
function suggest(measure: Measure, text: string, unit: LengthUnit): string | undefined {
  const readings: [string, LengthUnit][] = [[text, unit === 'cm' ? 'in' : 'cm']];
  if (measure === 'heightCm') readings.push([`${text} m`, 'cm'], [`${text.replace(/[.,]|$/, "'")}`, 'in']);
  for (const [written, writtenIn] of readings) {
    const cm = readLength(written, writtenIn);
    if (cm !== null && isWithin(cm, MEASURES[measure].usual)) return formatMeasure(measure, cm, writtenIn);
  }
  return undefined;
}

function judge(measure: Measure, text: string, unit: LengthUnit): Verdict {
  if (text === '') return {};
  const { limits, usual, examples } = MEASURES[measure];
  const show = (cm: number): string => formatMeasure(measure, cm, unit);
  const cm = readLength(text, unit);
  if (cm === null) {
    const isBraSize = measure === 'bustCm' && /^\d{2,3} ?[a-k]{1,3}$/i.test(text);
    return {
      fault: isBraSize
        ? 'That is a bra size. Measure around the fullest part instead.'
        : `Write this as a length, such as ${examples[unit]}.`,
    };
  }
  if (!isWithin(cm, limits)) {
    const step = unit === 'cm' ? 1 : CM_PER_INCH;
    const [least, most] = [Math.ceil(limits.min / step) * step, Math.floor(limits.max / step) * step];
    const fault = `We can draw from ${show(least)} to ${show(most)}.`;
    return { fault, suggestion: suggest(measure, text, unit) };
  }
  if (isWithin(cm, usual)) return { cm };
  return { cm, doubt: `${show(cm)} is unusual. Is it right?`, suggestion: suggest(measure, text, unit) };
}

export function judgeMeasures(texts: MeasureTexts, unit: LengthUnit): Record<Measure, Verdict> {
  const verdictOn = (measure: Measure): Verdict => judge(measure, texts[measure].trim(), unit);
  const [bustCm, waistCm, hipsCm] = [verdictOn('bustCm'), verdictOn('waistCm'), verdictOn('hipsCm')];
  const isOdd = ({ cm }: Verdict): boolean =>
    !!cm && !!waistCm.cm && !isWithin(waistCm.cm / cm, USUAL_WAIST_RATIO);
  const against = (isOdd(hipsCm) && 'hips') || (isOdd(bustCm) && 'bust');
  if (against) waistCm.doubt ??= `This is unusual beside your ${against}. Are both right?`;
  return { heightCm: verdictOn('heightCm'), bustCm, waistCm, hipsCm };
}

export function textsOf(build: Build, unit: LengthUnit): MeasureTexts {
  const entries = MEASURE_NAMES.map((measure) => {
    const cm = build[measure];
    return [measure, cm === undefined ? '' : formatMeasure(measure, cm, unit)];
  });
  return Object.fromEntries(entries) as MeasureTexts;
}
