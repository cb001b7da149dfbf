const UNITS = ['kilobyte', 'megabyte', 'gigabyte'] as const;

export function formatBytes(bytes: number): string {
  const step = bytes >= 1e9 ? 2 : Number(bytes >= 1e6);
  const amount = bytes / 1000 ** (step + 1);
  const digits = step > 0 && amount < 10 ? 1 : 0;
  return amount.toLocaleString('en-GB', { style: 'unit', unit: UNITS[step], maximumFractionDigits: digits });
}

/** "1 design", "2 designs". */
export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}

export const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
export const dayAndTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
