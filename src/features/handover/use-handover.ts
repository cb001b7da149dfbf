import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import type { HandoverState } from '../../domain/api/boutiques.ts';
import { handoverTokenSchema } from '../../domain/boutique/handover.ts';
import { guarded } from '../../domain/parser.ts';
import { lookUpHandover } from '../../local/api/boutique-api.ts';
import { remembered } from '../../local/session/remembered.ts';

export const HANDOVER_PAGE = '/handover';

const ASK_AGAIN_MS = 5000;

/** Kept while she signs up, which may end in another tab, so that no redirect has to carry it. */
const kept = remembered(
  'toile.handover',
  guarded((value): value is string => typeof value === 'string'),
);

/** Undefined if the link was cut short. It leaves the address bar, so that her history does not hold it. */
export function useHandoverToken(): string | undefined {
  const navigate = useNavigate();
  const offered = useLocation({
    select: ({ pathname, hash }) => (pathname.startsWith(HANDOVER_PAGE) ? hash : ''),
  });
  const [token, setToken] = useState(() => offered || kept.read());
  useEffect(() => {
    if (!offered) return;
    kept.write(offered);
    setToken(offered);
    void navigate({ to: HANDOVER_PAGE, replace: true });
  }, [offered, navigate]);
  return handoverTokenSchema.safeParse(token).data;
}

export type Heard = HandoverState | { state: 'unreachable' };

/** How the link stands. While it waits for the tablet or for a connection, it is asked for again by itself. */
export function useHandoverState(token: string): [Heard | undefined, (state: Heard) => void] {
  const [heard, setHeard] = useState<Heard>();
  useEffect(() => {
    if (heard && heard.state !== 'waiting' && heard.state !== 'unreachable') return;
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const answer = await lookUpHandover(token).catch((): Heard => ({ state: 'unreachable' }));
      if (isWanted) setHeard(answer);
    };
    const timer = setTimeout(ask, heard ? ASK_AGAIN_MS : 0);
    return (): void => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [token, heard]);
  return [heard, setHeard];
}
