import { useEffect, useEffectEvent, useState } from 'react';

interface Countdown {
  /** Seconds to go, or null when it isn't running. */
  left: number | null;
  start(seconds: number): void;
  cancel(): void;
}

export function useCountdown(onZero: () => void): Countdown {
  const [left, setLeft] = useState<number | null>(null);
  const finish = useEffectEvent(onZero);
  useEffect(() => {
    if (left === null) return;
    const timer = setTimeout(() => {
      setLeft(left > 1 ? left - 1 : null);
      if (left === 1) finish();
    }, 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return {
    left,
    start: (seconds) => (seconds > 0 ? setLeft(seconds) : onZero()),
    cancel: () => setLeft(null),
  };
}
