import { createHash } from 'node:crypto';
import type { NamedProvider } from '../../../src/domain/photoreal/provider.ts';
import type { ImageProvider } from './providers/provider.ts';

/** The id follows who receives her photo, and where. A new key or model sends it nowhere new. */
export function nameProvider({ id, name, host, privacy }: ImageProvider): NamedProvider {
  const digest = createHash('sha256').update(JSON.stringify([id, name, host]));
  return { id: digest.digest('hex').slice(0, 16), name, privacy };
}
