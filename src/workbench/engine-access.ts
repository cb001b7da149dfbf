import type { StoredWearer } from '../domain/documents/photo.ts';
import type { Wearer } from '../engine/types.ts';
import type { LocalStore } from '../local/store/local-store.ts';

/** The engine is large, so no page waits for it before it paints. */
export function loadEngine(): Promise<typeof import('../engine/engine.ts')> {
  return import('../engine/engine.ts');
}

/** Fetches her photo from the server if this device lacks it. */
export async function openWearer(store: LocalStore, wearer: StoredWearer): Promise<Wearer> {
  if (wearer.kind === 'figure') return wearer;
  const key = wearer.master.hash;
  return { kind: 'photo', photo: { key, blob: await store.pictures.get(key) }, person: wearer.person };
}
