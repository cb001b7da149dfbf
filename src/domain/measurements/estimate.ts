import { dot, solve } from './gaussian.ts';
import type { MeasurementValues } from './list.ts';
import type { Outline } from './outline.ts';
import type { Estimate, Estimated } from './sheet.ts';

export const ESTIMATED = ['bust', 'waist', 'hip', 'hollowToFloor'] as const;
export const TRAITS = ['height', 'weight', 'waistShare', 'hipShare', ...ESTIMATED] as const;
export type Trait = (typeof TRAITS)[number];

/** Of the traits' logarithms. They hold the least-squares line from any of the traits to any other. */
export interface BodyModel {
  means: Record<Trait, number>;
  covariances: Record<Trait, Record<Trait, number>>;
}

export interface Evidence {
  values: MeasurementValues;
  weightKg: number | null;
  outline: Outline | null;
}

/** How far a photo's breadths are taken to be out, as shares: each by itself, and both one way. Assumed, not measured. */
export const PHOTO_ERROR = { fitted: { each: 0.04, both: 0.04 }, loose: { each: 0.08, both: 0.14 } } as const;

/** The same for what she tells us. The survey's waist is at the navel and hers is higher, so it counts for little. */
export const TOLD_ERROR = {
  height: 0.005,
  weight: 0.025,
  bust: 0.015,
  waist: 0.07,
  hip: 0.015,
  hollowToFloor: 0.008,
};

/** Standard deviations either side, for nine in ten. */
const RANGE_REACH = 1.645;
/** Past this many standard deviations, the survey has few women like her. */
const UNLIKE_THE_SAMPLE = 2.5;
const UNLIKE_WIDENING = 1.5;
/** The most that any range reaches either side, as a share of it. */
const CONFIDENCE = { high: 0.06, medium: 0.1 };

interface Clue {
  trait: Trait;
  /** From the mean, in logarithms. */
  offset: number;
  error: number;
  sharedError: number;
}

function cluesIn({ values, weightKg, outline }: Evidence, { means }: BodyModel): Clue[] {
  const clue = (trait: Trait, value: number | null | undefined, error: number, sharedError = 0): Clue[] =>
    value ? [{ trait, offset: Math.log(value) - means[trait], error, sharedError }] : [];
  const { each, both } = PHOTO_ERROR[outline?.isLoose ? 'loose' : 'fitted'];
  return [
    ...(['height', ...ESTIMATED] as const).flatMap((name) => clue(name, values[name], TOLD_ERROR[name])),
    ...clue('weight', weightKg, TOLD_ERROR.weight),
    ...clue('waistShare', outline?.waist, each, both),
    ...clue('hipShare', outline?.hip, each, both),
  ];
}

/** Of what she has not confirmed. Null with neither photo nor weight, which would only be the survey's average. */
export function estimate(evidence: Evidence, model: BodyModel): Estimate | null {
  const wanted = ESTIMATED.filter((name) => evidence.values[name] === undefined);
  if (wanted.length === 0 || (!evidence.outline && !evidence.weightKg)) return null;
  const { means, covariances } = model;
  const clues = cluesIn(evidence, model);
  const among = clues.map((a) =>
    clues.map(
      (b) => covariances[a.trait][b.trait] + a.sharedError * b.sharedError + (a === b ? a.error ** 2 : 0),
    ),
  );
  const offsets = clues.map(({ offset }) => offset);
  const isUnlike = clues.some(
    ({ trait, offset, error }) =>
      Math.abs(offset) > UNLIKE_THE_SAMPLE * Math.sqrt(covariances[trait][trait] + error ** 2),
  );

  const values: Estimate['values'] = {};
  let widest = 0;
  for (const name of wanted) {
    const towards = clues.map(({ trait }) => covariances[name][trait]);
    const coefficients = solve(among, towards);
    const spread = Math.sqrt(covariances[name][name] - dot(coefficients, towards));
    const reach = RANGE_REACH * spread * (isUnlike ? UNLIKE_WIDENING : 1);
    values[name] = around(means[name] + dot(coefficients, offsets), reach);
    widest = Math.max(widest, reach);
  }
  if (isUnlike || widest > CONFIDENCE.medium) return { values, confidence: 'low' };
  return { values, confidence: widest > CONFIDENCE.high ? 'medium' : 'high' };
}

function around(logarithm: number, reach: number): Estimated {
  const at = (offset: number): number => Math.round(Math.exp(logarithm + offset) * 10) / 10;
  return { cm: at(0), min: at(-reach), max: at(reach) };
}
