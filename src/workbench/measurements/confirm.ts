import { MAX_MEASURER_LENGTH, type MeasuringData } from '../../domain/documents/measuring.ts';
import type { FieldValues } from '../../domain/measurements/fields.ts';
import { MEASUREMENT_NAMES } from '../../domain/measurements/list.ts';
import { type MeasurementSheet, sheetOf } from '../../domain/measurements/sheet.ts';
import type { LocalStore } from '../../local/store/local-store.ts';

interface Sitting extends Pick<MeasuringData, 'notes' | 'measuredBy' | 'confirmedBy' | 'unit'> {
  /** Only those that she typed: undefined for one that she emptied. */
  values: FieldValues;
}

/** Records what she typed and no more, so that what another device has confirmed meanwhile stands. */
export async function confirmSitting(store: LocalStore, sitting: Sitting): Promise<MeasurementSheet> {
  const earlier = await store.measurings.list();
  const sheet = sheetOf(earlier);
  const { values, notes, unit } = sitting;
  const taken = MEASUREMENT_NAMES.filter(
    (name) => name in values && (values[name] ?? sheet.values[name]) !== undefined,
  );
  const weightKg = values.weight ?? null;
  const extras = {
    ...('weight' in values && weightKg !== sheet.weightKg && { weightKg }),
    ...(notes !== undefined && notes.trim() !== sheet.notes && { notes: notes.trim() }),
  };
  if (taken.length + Object.keys(extras).length === 0) return sheet;
  const measuring = await store.measurings.create({
    values: Object.fromEntries(taken.map((name) => [name, values[name] ?? null])),
    ...extras,
    measuredBy: sitting.measuredBy.trim(),
    confirmedBy: sitting.confirmedBy.slice(0, MAX_MEASURER_LENGTH),
    confirmedAt: Math.max(Date.now(), ...earlier.map(({ confirmedAt }) => confirmedAt + 1)),
    unit,
  });
  return sheetOf([...earlier, measuring]);
}
