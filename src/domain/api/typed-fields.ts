import { z } from 'zod';
import type { Faults } from '../forms/fields.ts';

/** Trimmed, and without the NUL that PostgreSQL cannot store. */
export function textOf(subject: string, most: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replaceAll('\0', '').replaceAll('\r\n', '\n'))
    .trim()
    .max(most, `${subject} can have at most ${most.toLocaleString('en-GB')} characters`);
}

export function wholeNumber(least: number, most: number): z.ZodNumber {
  const message = `Please type a whole number from ${least} to ${most}`;
  return z.number(message).int(message).min(least, message).max(most, message);
}

/** NaN for anything but digits, which may be full-width. */
export function typedNumber(typed: string): number {
  const digits = typed.normalize('NFKC').trim();
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** What the server would say of each field. A nested one is named by its path, such as `support.free`. */
export function faultsBy(schema: z.ZodType, value: unknown): Faults<Record<string, string>> {
  const issues = schema.safeParse(value).error?.issues ?? [];
  return Object.fromEntries(issues.toReversed().map(({ path, message }) => [path.join('.'), message]));
}
