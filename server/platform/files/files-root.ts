import { join } from 'node:path';
import type { Settings } from '../settings.ts';

export function filesRoot({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'files');
}
