import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { describeIssues } from '../../../src/domain/api/errors.ts';
import { siteSettingsSchema } from '../../../src/domain/api/site-settings.ts';
import { DEFAULT_SITE_SETTINGS, type SiteSettings } from '../../../src/domain/site-settings.ts';
import { isObject } from '../../../src/domain/sync/same-json.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartupError } from '../../platform/startup-error.ts';

/** The site's settings as they are now. */
export type CurrentSite = () => SiteSettings;

/**
 * DATA_DIR/site.json over the defaults, read again whenever it changes. A faulty file stops the server from
 * starting; once it is running, the last good settings stand and the fault is logged.
 */
export function followSettingsFile(
  { DATA_DIR, LAUNCH_MODE, TURNTABLE }: Settings,
  logger: Logger,
): CurrentSite {
  const path = join(DATA_DIR, 'site.json');
  const defaults = { ...DEFAULT_SITE_SETTINGS, launchMode: LAUNCH_MODE, turntable: TURNTABLE === 'on' };
  let version = versionOf(path);
  let current = version ? readOver(defaults, path) : defaults;

  return () => {
    const latest = versionOf(path);
    if (latest === version) return current;
    version = latest;
    try {
      current = latest ? readOver(defaults, path) : defaults;
    } catch (error) {
      logger.error(`${(error as Error).message} The earlier settings stay in force.`);
    }
    return current;
  };
}

function versionOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.mtimeMs} ${stats.size}`;
}

function readOver(defaults: SiteSettings, path: string): SiteSettings {
  let given: unknown;
  try {
    given = JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new StartupError(`${path} cannot be read as JSON (${(cause as Error).message}).`, { cause });
  }
  const { data, error } = siteSettingsSchema.safeParse(overlay(defaults, given));
  if (error) throw new StartupError(`${path} is not valid. ${describeIssues(error)}.`);
  return data;
}

/** Groups merge key by key. A list replaces the default one whole. */
function overlay(base: unknown, given: unknown): unknown {
  if (!isObject(base) || !isObject(given) || Array.isArray(base) || Array.isArray(given)) return given;
  const changed = Object.entries(given).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}
