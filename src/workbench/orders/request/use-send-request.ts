import { useEffect, useRef, useState } from 'react';
import type { Design, DesignVersion } from '../../../domain/documents/design.ts';
import type { LocalStore } from '../../../local/store/local-store.ts';
import type { QuoteRequest } from '../../../local/store/quotes.ts';
import { toFailure } from '../../failure.ts';
import { freezeDesign } from './freeze-design.ts';

interface Sending {
  /** What is happening, while anything is. */
  progress?: string;
  problem?: string;
}

interface SendRequest extends Sending {
  /** Gives the quote's id once it is queued; undefined if it failed, or she left meanwhile. */
  send(version: DesignVersion, wishes: Omit<QuoteRequest, 'design'>): Promise<string | undefined>;
}

export function useSendRequest(store: LocalStore, design: Design): SendRequest {
  const [state, setState] = useState<Sending>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...state,
    async send(version, wishes): Promise<string | undefined> {
      running.current = new AbortController();
      const { signal } = running.current;
      try {
        setState({ progress: 'Preparing your request…' });
        const frozen = await freezeDesign(store, design, version, {
          signal,
          onDrawing: (view) => setState({ progress: `Drawing the ${view}…` }),
        });
        return await store.quotes.ask({ ...wishes, design: frozen });
      } catch (error) {
        if (!signal.aborted) setState({ problem: toFailure(error, 'Please try again.').message });
        return undefined;
      }
    },
  };
}
