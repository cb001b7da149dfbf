import type { ReactElement } from 'react';
import type { LengthUnit } from '../../domain/measurement.ts';
import { formatMeasurement } from '../../domain/measurements/format.ts';
import { MEASUREMENT_NAMES, MEASUREMENTS, type MeasurementValues } from '../../domain/measurements/list.ts';

interface MeasurementsTableProps {
  values: MeasurementValues;
  /** By default, both. */
  unit?: LengthUnit;
}

export function MeasurementsTable({ values, unit }: MeasurementsTableProps): ReactElement {
  const units: LengthUnit[] = unit ? [unit] : ['cm', 'in'];
  return (
    <dl className="columns-xs gap-x-10 text-sm">
      {MEASUREMENT_NAMES.map((name) => {
        const cm = values[name];
        if (cm === undefined) return null;
        return (
          <div
            key={name}
            className="flex break-inside-avoid justify-between gap-4 border-b border-rule py-2.5"
          >
            <dt className="text-muted">{MEASUREMENTS[name].label}</dt>
            <dd className="text-right tabular-nums">
              {units.map((each) => formatMeasurement(name, cm, each)).join(' · ')}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
