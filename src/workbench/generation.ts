import { useSyncExternalStore } from 'react';
import type { Design } from '../domain/documents/design.ts';
import { sameJson } from '../domain/sync/same-json.ts';
import type { LocalStore } from '../local/store/local-store.ts';
import { type DesignRequest, requestIn } from './design-request.ts';
import { type Failure, toFailure } from './failure.ts';
import { generateDesign, type WorkInProgress } from './generate-design.ts';

/** How long a finished run keeps its full progress bar. */
const LINGER_MS = 2000;

export interface Generation extends WorkInProgress {
  /** Whose run it is: another account on this device must not see it. */
  store: LocalStore;
  request: DesignRequest;
  design?: Design;
  failure?: Failure;
}

// Outside React, so that a run carries on while she looks at another page.
let current: Generation | null = null;
const listeners = new Set<() => void>();

function publish(next: Generation | null): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useGeneration(store: LocalStore | undefined): Generation | null {
  return useSyncExternalStore(subscribe, () => (current?.store === store ? current : null));
}

export function isRunning(generation: Generation | null): boolean {
  return generation !== null && !generation.design && !generation.failure;
}

/** Forgets a run that has ended, with its error. */
export function dismissGeneration(): void {
  if (!isRunning(current)) publish(null);
}

/**
 * Does nothing while a run is under way. The draft stays marked as requested until the run ends, so a reload
 * starts it again. Success clears the draft, unless she has changed it meanwhile.
 */
export async function startGeneration(store: LocalStore, request: DesignRequest): Promise<void> {
  if (current?.store === store && isRunning(current)) return;
  const update = (changes: Partial<Generation>): void => {
    if (current?.request === request) publish({ ...current, ...changes });
  };

  publish({ store, request, phase: 'initializing' });
  try {
    const design = await generateDesign(store, request, update);
    if (sameJson(requestIn(store.draft.value), request)) await store.draft.clear().catch(console.error);
    update({ phase: 'complete', design });
    setTimeout(() => current?.request === request && publish(null), LINGER_MS);
  } catch (error) {
    update({ failure: toFailure(error, 'Failed to generate images') });
  }
  if (store.draft.value.generateRequested) store.draft.update({ generateRequested: false });
}
