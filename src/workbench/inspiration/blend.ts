import type { Choices, Field } from '../../domain/gown/choices.ts';
import type { Reading } from '../../engine/inspiration/reading.ts';

/** Fields that only make sense together, so each group comes whole from one photo. */
const SKIRT: readonly Field[] = ['silhouette', 'hem'];
const BODICE: readonly Field[] = ['neckline', 'straps', 'sleeveLength', 'sheerSleeves'];
const CLOTH: readonly Field[] = ['skirtFabric', 'bodiceFabric'];

export type Readings = readonly [Reading, ...Reading[]];

/** The reading that most agrees with the others. Where none does, it is the photo whose turn it is. */
function mostTypical(readings: Readings, turn: number, traitsOf: (reading: Reading) => unknown[]): Reading {
  const support = (reading: Reading): number =>
    readings.flatMap((other) =>
      traitsOf(other).filter((trait, nth) => trait !== undefined && trait === traitsOf(reading)[nth]),
    ).length;
  const inTurn = [...readings.slice(turn % readings.length), ...readings];
  return inTurn.reduce((best, reading) => (support(reading) > support(best) ? reading : best));
}

/** What most of the dresses share; and where they differ, something from each in turn. */
export function blend(readings: Readings): Reading {
  const take = (fields: readonly Field[], turn: number): Partial<Choices> => {
    const { choices } = mostTypical(readings, turn, (reading) =>
      fields.map((field) => reading.choices[field]),
    );
    return Object.fromEntries(
      fields.filter((field) => field in choices).map((field) => [field, choices[field]]),
    );
  };
  return {
    choices: { ...take(SKIRT, 0), ...take(BODICE, 1), ...take(CLOTH, 3) },
    colour: mostTypical(readings, 2, ({ colour }) => [colour.name]).colour,
  };
}
