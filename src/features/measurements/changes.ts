import type { Measuring } from '../../domain/documents/measuring.ts';
import { FIELD_NAMES, formatField, rulesFor } from '../../domain/measurements/fields.ts';
import { oldestFirst } from '../../domain/measurements/sheet.ts';

export interface Change {
  label: string;
  now: string;
  /** If it was something else before. */
  was?: string;
}

/** Newest first, each in the unit that it was taken in. */
export function historyOf(measurings: readonly Measuring[]): { measuring: Measuring; changes: Change[] }[] {
  const standing = new Map<string, number | null>();
  return oldestFirst(measurings)
    .map((measuring) => {
      const changes = FIELD_NAMES.flatMap((name): Change[] => {
        const value = name === 'weight' ? measuring.weightKg : measuring.values[name];
        if (value === undefined) return [];
        const earlier = standing.get(name) ?? null;
        standing.set(name, value);
        const show = (each: number): string => formatField(name, each, measuring.unit);
        const was = earlier === null || earlier === value ? undefined : show(earlier);
        return [{ label: rulesFor(name).label, now: value === null ? 'Removed' : show(value), was }];
      });
      return { measuring, changes };
    })
    .reverse();
}
