import { setImmediate as nextTurn } from 'node:timers/promises';

/** SQLite answers on this thread, so long work is done in steps, with waiting requests served between them. */
export async function inTurns(step: () => Promise<boolean>, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await step())) await nextTurn();
}
