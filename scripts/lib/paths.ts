import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The built app's folder. */
export function appDir(): string {
  return process.env.APP_DIR ? resolve(process.env.APP_DIR) : resolve(ROOT, 'dist/app');
}
