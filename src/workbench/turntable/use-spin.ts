import { useEffect, useEffectEvent } from 'react';

const TURN_MS = 6000;

/** While it `spins`, reports each bit of one whole turn, and then its end. */
export function useSpin(spins: boolean, onTurn: (by: number) => void, onEnd: () => void): void {
  const turn = useEffectEvent(onTurn);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (!spins) return;
    const started = performance.now();
    let done = 0;
    let request = requestAnimationFrame(function step(): void {
      const share = Math.min(1, (performance.now() - started) / TURN_MS);
      turn(share - done);
      done = share;
      if (share < 1) request = requestAnimationFrame(step);
      else end();
    });
    return () => cancelAnimationFrame(request);
  }, [spins]);
}
