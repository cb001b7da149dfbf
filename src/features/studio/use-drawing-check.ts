import { useEffect, useState } from 'react';
import { loadEngine } from '../../workbench/engine-access.ts';
import { type Failure, toFailure } from '../../workbench/failure.ts';

async function warmEngine(): Promise<void> {
  const engine = await loadEngine();
  await engine.assertCanDraw();
  engine.warmUp();
}

/** Starts the engine early, and finds out that this browser can't draw before she signs up for nothing. */
export function useDrawingCheck(): Failure | null {
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => {
    warmEngine().catch((error: unknown) => setFailure(toFailure(error, "The studio couldn't be loaded.")));
  }, []);
  return failure;
}
