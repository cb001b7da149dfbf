import { type LengthUnit, readLength } from '../measurement.ts';
import { formatMeasurement } from './format.ts';
import {
  MEASUREMENT_NAMES,
  MEASUREMENTS,
  type MeasurementName,
  type MeasurementRules,
  WEIGHT_KG,
} from './list.ts';
import { formatWeight, readWeight } from './weight.ts';

/** All that she types as a number: the list, in centimetres, and her weight, in kilograms. */
export type FieldName = MeasurementName | 'weight';

export const FIELD_NAMES: readonly FieldName[] = [...MEASUREMENT_NAMES, 'weight'];

export type FieldValues = Partial<Record<FieldName, number>>;

/** What she wrote, and the unit that was chosen as she wrote it. */
export interface Typed {
  text: string;
  unit: LengthUnit;
  /** She was asked about this very text, and stands by it. */
  isVouched?: boolean;
}

export type TypedFields = Partial<Record<FieldName, Typed>>;

export function rulesFor(name: FieldName): Omit<MeasurementRules, 'toleranceCm'> {
  return name === 'weight' ? { label: 'Weight', ...WEIGHT_KG } : MEASUREMENTS[name];
}

export function readField(name: FieldName, { text, unit }: Typed): number | null {
  return name === 'weight' ? readWeight(text, unit) : readLength(text, unit);
}

export function formatField(name: FieldName, value: number, unit: LengthUnit): string {
  return name === 'weight' ? formatWeight(value, unit) : formatMeasurement(name, value, unit);
}
