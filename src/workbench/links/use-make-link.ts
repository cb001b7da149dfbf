import { useEffect, useRef, useState } from 'react';
import type { LocalStore } from '../../local/store/local-store.ts';
import { toFailure } from '../failure.ts';
import { type LinkRequest, makeLink } from './make-link.ts';

interface LinkMaker {
  /** How many designs are ready, while a link is being made. */
  ready: number | null;
  failure: string | null;
  /** Gives the link's id, or null if it was not made. */
  make(request: LinkRequest): Promise<string | null>;
}

/** Leaving the screen gives the link up, so none is made that she has not seen. */
export function useMakeLink(store: LocalStore): LinkMaker {
  const [ready, setReady] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const making = useRef<AbortController>(null);
  useEffect(() => () => making.current?.abort(), []);

  async function make(request: LinkRequest): Promise<string | null> {
    if (making.current) return null;
    making.current = new AbortController();
    const { signal } = making.current;
    setFailure(null);
    setReady(0);
    try {
      return await makeLink(store, request, { signal, onProgress: setReady });
    } catch (error) {
      if (!signal.aborted)
        setFailure(toFailure(error, "We couldn't make the link. Please try again.").message);
      return null;
    } finally {
      making.current = null;
      setReady(null);
    }
  }

  return { ready, failure, make };
}
