import { z } from 'zod';

export function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const expected = `a whole number from ${min} to ${max}`;
  const inRange = z.number().min(min, expected).max(max, expected);
  return z.string().regex(/^\d+$/, expected).transform(Number).pipe(inRange);
}

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, origin, href } = new URL(text);
  return /^https?:$/.test(protocol) && href === `${origin}/`;
}

export function origin(example: string): z.ZodType<string, string> {
  return z
    .string()
    .refine(isOrigin, `an http or https address with no path, such as ${example}`)
    .transform((url) => new URL(url).origin);
}
