import { z } from 'zod';
import { isMeasurementName, isWithin, MEASUREMENTS, WEIGHT_KG } from '../measurements/list.ts';
import type { Saved } from './synced-document.ts';

export const MAX_MEASUREMENT_NOTES = 2000;
export const MAX_MEASURER_LENGTH = 120;

/** Centimetres, or null where she took a value away. Plain names, so that a later version may add to them. */
const valuesSchema = z
  .record(z.string().max(40), z.number().nullable())
  .refine(
    (values) =>
      Object.entries(values).every(
        ([name, cm]) => cm === null || !isMeasurementName(name) || isWithin(cm, MEASUREMENTS[name].limits),
      ),
    'A measurement is outside its limits',
  );

/** What was confirmed at one sitting. Each is a document of its own and is never edited, so devices can't conflict. */
export const measuringSchema = z.object({
  values: valuesSchema,
  /** Used for the estimate alone, and never passed to the atelier. */
  weightKg: z.number().min(WEIGHT_KG.limits.min).max(WEIGHT_KG.limits.max).nullable().optional(),
  notes: z.string().max(MAX_MEASUREMENT_NOTES).optional(),
  /** Who held the tape, in her words. */
  measuredBy: z.string().max(MAX_MEASURER_LENGTH),
  /** The name on the account that saved it. */
  confirmedBy: z.string().max(MAX_MEASURER_LENGTH),
  /** Later than every measuring that the device had seen, whatever its clock says. */
  confirmedAt: z.number().int().min(0).max(8.64e15),
  /** The unit that she worked in. */
  unit: z.enum(['cm', 'in']),
});

export type MeasuringData = z.infer<typeof measuringSchema>;
export type Measuring = Saved<MeasuringData>;
