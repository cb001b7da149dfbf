import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { LAUNCH_MODES } from '../../src/domain/site-settings.ts';
import { StartupError } from './startup-error.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const expected = `a whole number from ${min} to ${max}`;
  const inRange = z.number().min(min, expected).max(max, expected);
  return z.string().regex(/^\d+$/, expected).transform(Number).pipe(inRange);
}

function isOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, origin, href } = new URL(text);
  return /^https?:$/.test(protocol) && href === `${origin}/`;
}

const folder = z.string().transform((path) => resolve(path));

const settingsSchema = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'a host name or IP address')
    .default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'an http or https address with no path, such as https://gowns.example.com')
    .transform((url) => new URL(url).origin)
    .optional(),
  DATA_DIR: folder.default(resolve(ROOT, 'data')),
  APP_DIR: folder.default(resolve(ROOT, 'dist/app')),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  CLIENT_IP_HEADER: z
    .string()
    .regex(/^[\w-]+$/, 'the name of a header, such as X-Forwarded-For')
    .optional(),
  AUTH_ATTEMPTS_PER_MINUTE: wholeNumber(1, 1_000_000).default(20),
  TURNTABLE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['on', 'off'], 'on or off'))
    .default('on'),
  LAUNCH_MODE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LAUNCH_MODES, LAUNCH_MODES.join(' or ')))
    .default('live'),
  SITE_PASSWORD: z.string().optional(),
  COUNTRY_HEADER: z
    .string()
    .regex(/^[\w-]+$/, 'the name of a header, such as CF-IPCountry')
    .optional(),
  COUNTRY_LOOKUP_URL: z
    .string()
    .regex(/^https?:\/\/[^/{]+\/.*\{ip\}/, 'an http or https address with {ip} in its path or query')
    .optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** A blank setting is an unset one. Every faulty setting is named at once. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const names = Object.keys(settingsSchema.shape);
  const given = Object.fromEntries(names.map((name) => [name, environment[name]?.trim() || undefined]));
  const { data, error } = settingsSchema.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return `${name} is "${given[name]}", but must be ${message}.`;
  });
  throw new StartupError(faults.join('\n'));
}
