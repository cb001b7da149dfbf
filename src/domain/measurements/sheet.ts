import type { MeasuringData } from '../documents/measuring.ts';
import type { LengthUnit } from '../measurement.ts';
import { isMeasurementName, type MeasurementName, type MeasurementValues } from './list.ts';

export type Provenance = Pick<MeasuringData, 'measuredBy' | 'confirmedBy' | 'confirmedAt'>;

export interface Estimated {
  cm: number;
  min: number;
  max: number;
}

export interface Estimate {
  values: Partial<Record<MeasurementName, Estimated>>;
  confidence: 'low' | 'medium' | 'high';
}

/** Where her measurements stand now. */
export interface MeasurementSheet {
  /** Confirmed, and only those. */
  values: MeasurementValues;
  provenance: Partial<Record<MeasurementName, Provenance>>;
  notes: string;
  weightKg: number | null;
  /** The one she last worked in. */
  unit: LengthUnit | null;
  /** Of what is not confirmed. It is worked out on the device, and is never stored. */
  estimate: Estimate | null;
}

/** The same order on every device, even for two made in one millisecond. */
export function oldestFirst<M extends MeasuringData & { id: string }>(measurings: readonly M[]): M[] {
  return measurings.toSorted((a, b) => a.confirmedAt - b.confirmedAt || (a.id < b.id ? -1 : 1));
}

/** The latest word on each measurement. */
export function sheetOf(measurings: readonly (MeasuringData & { id: string })[]): MeasurementSheet {
  const sheet: MeasurementSheet = {
    values: {},
    provenance: {},
    notes: '',
    weightKg: null,
    unit: null,
    estimate: null,
  };
  for (const measuring of oldestFirst(measurings)) {
    const { measuredBy, confirmedBy, confirmedAt } = measuring;
    for (const [name, cm] of Object.entries(measuring.values)) {
      if (!isMeasurementName(name)) continue;
      if (cm === null) {
        delete sheet.values[name];
        delete sheet.provenance[name];
      } else {
        sheet.values[name] = cm;
        sheet.provenance[name] = { measuredBy, confirmedBy, confirmedAt };
      }
    }
    if (measuring.weightKg !== undefined) sheet.weightKg = measuring.weightKg;
    sheet.notes = measuring.notes ?? sheet.notes;
    sheet.unit = measuring.unit;
  }
  return sheet;
}
