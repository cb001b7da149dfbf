import { useEffect, useState } from 'react';
import { checkSession } from '../../local/session/session.ts';
import { stageAt, type WaitStage } from './wait-stages.ts';

const TICK_MS = 1000;

export interface Wait {
  stage: WaitStage;
  restart(): void;
}

/** Looks for a session, less often as time passes. It reads the clock, since a phone's timers sleep. */
export function useWait(): Wait {
  const [startedAt, setStartedAt] = useState(Date.now);
  const [stage, setStage] = useState(stageAt(0));

  useEffect(() => {
    const timer = setInterval(() => setStage(stageAt(Date.now() - startedAt)), TICK_MS);
    return () => clearInterval(timer);
  }, [startedAt]);

  const { pollMs } = stage;
  useEffect(() => {
    if (!pollMs) return;
    let isAsking = false;
    const timer = setInterval(async () => {
      // On a slow connection, questions would queue up ahead of her code.
      if (isAsking || !navigator.onLine) return;
      isAsking = true;
      await checkSession();
      isAsking = false;
    }, pollMs);
    return () => clearInterval(timer);
  }, [pollMs]);

  function restart(): void {
    setStartedAt(Date.now());
    setStage(stageAt(0));
  }

  return { stage, restart };
}
