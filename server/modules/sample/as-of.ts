import { DAY_MS } from '../../platform/database/time.ts';

/**
 * Does `work` with the clock put back, so that the sample has a past and is still made by the product's own rules.
 * It moves the whole process's clock, so it is for the command line alone.
 */
export async function daysAgo<T>(days: number, work: () => Promise<T>): Promise<T> {
  const { now } = Date;
  Date.now = (): number => now() - Math.round(days * DAY_MS);
  try {
    return await work();
  } finally {
    Date.now = now;
  }
}
