import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { HAND_OVER_FAILURE } from '../../content/home.ts';

interface HandOver {
  busy: boolean;
  failure: string | null;
  start(): Promise<void>;
}

/** Takes her to the studio once `prepare` has filled in her draft. It resolves to the address to go by. */
export function useHandOver(prepare: () => Promise<string>): HandOver {
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function start(): Promise<void> {
    setBusy(true);
    setFailure(null);
    try {
      await navigate({ href: await prepare() });
    } catch (error) {
      console.warn('The draft could not be begun', error);
      setFailure(HAND_OVER_FAILURE);
    } finally {
      setBusy(false);
    }
  }

  return { busy, failure, start };
}
