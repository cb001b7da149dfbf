import type { Design } from '../domain/documents/design.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { fittingFor } from './fitting/fitting.ts';

/**
 * After a change to her photo: draws both views of the current version afresh, front first, and saves them.
 * It rejects if the front can't be drawn, and the earlier pictures then stay.
 */
export function redrawCurrent(store: LocalStore, design: Design): Promise<void> {
  return fittingFor(store, design.id).redraw(design, { isRefitted: true });
}
