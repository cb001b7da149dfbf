import type { Analytics, Period } from '../../../../src/domain/api/admin-analytics.ts';
import { millisOf, type Timestamp, timestamp } from '../../../platform/database/time.ts';

const SPANS = { week: [7, 'day'], month: [30, 'day'], quarter: [13, 'week'], year: [12, 'month'] } as const;

/** A period's steps, in UTC. The last is the one under way, and a week begins on Monday. */
export interface Calendar extends Pick<Analytics, 'step' | 'starts'> {
  from: string;
  blank(): number[];
  /** Adds to the step that a time falls in. */
  add(series: number[], at: Timestamp, amount?: number): void;
}

export function calendarOf(period: Period, now = new Date()): Calendar {
  const [length, step] = SPANS[period];
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  const monday = day - ((now.getUTCDay() + 6) % 7);
  const times = Array.from({ length }, (_, index) => {
    const ago = length - 1 - index;
    if (step === 'month') return Date.UTC(year, month - ago);
    return Date.UTC(year, month, step === 'week' ? monday - 7 * ago : day - ago);
  });
  return {
    step,
    starts: times.map((time) => timestamp(time).slice(0, 10)),
    from: timestamp(times[0]),
    blank: () => times.map(() => 0),
    add(series, at, amount = 1): void {
      const time = millisOf(at);
      const index = times.findLastIndex((start) => start <= time);
      series[index] = (series[index] ?? 0) + amount;
    },
  };
}
