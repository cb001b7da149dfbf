const SHORT_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** A YYYY-MM-DD, written as the console writes its other dates. */
export function shortDay(day: string): string {
  return SHORT_DAY.format(Date.parse(day));
}
