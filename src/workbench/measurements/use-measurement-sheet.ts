import { useMemo } from 'react';
import { type MeasurementSheet, sheetOf } from '../../domain/measurements/sheet.ts';
import { useMeasurings } from '../../local/hooks/use-measurings.ts';

/** Of the current client. Undefined while loading. */
export function useMeasurementSheet(): MeasurementSheet | undefined {
  const measurings = useMeasurings();
  return useMemo(() => measurings && sheetOf(measurings), [measurings]);
}
