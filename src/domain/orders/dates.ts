import { addDays } from '../pricing/timing.ts';
import type { Answer } from './quote.ts';

const DAY_MS = 86_400_000;
const LONG_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The earliest day that it still is anywhere, so that no time zone cuts her last day short. */
export function dayAt(ms: number): string {
  return new Date(ms - DAY_MS / 2).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** "5 June 2027", the same in every time zone. */
export function formatDay(day: string): string {
  return LONG_DAY.format(Date.parse(day));
}

export function isExpired({ expiresOn }: Pick<Answer, 'expiresOn'>, now: number): boolean {
  return dayAt(now) > expiresOn;
}

/** Work starts with the deposit, so each day that it comes after the answer's expiry moves delivery by a day. */
export function deliveryIfPaid(answer: Pick<Answer, 'deliveryDate' | 'expiresOn'>, now: number): string {
  return addDays(answer.deliveryDate, Math.max(0, daysBetween(answer.expiresOn, dayAt(now))));
}

interface Schedule {
  deliveryDate: string;
  eventDate: string | null;
  fittingDays: number;
}

/** What to tell her if delivery would miss her date less fitting time. */
export function lateWarning({ deliveryDate, eventDate, fittingDays }: Schedule): string | undefined {
  if (!eventDate) return undefined;
  const spare = daysBetween(deliveryDate, eventDate);
  if (spare >= fittingDays) return undefined;
  const arrival = `The gown would arrive on ${formatDay(deliveryDate)}`;
  if (spare < 0) return `${arrival}, after your date of ${formatDay(eventDate)}.`;
  return `${arrival}, which leaves ${spare} of the ${fittingDays} days that we advise for fittings before ${formatDay(eventDate)}.`;
}
