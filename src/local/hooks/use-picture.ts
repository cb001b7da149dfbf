import { useEffect, useState } from 'react';
import { Retrier } from '../sync/retrier.ts';
import { useStore } from './use-store.ts';

/** 'missing': neither here nor to be had just now. It keeps trying, and turns 'ready' by itself. */
export type PictureState =
  { status: 'loading' | 'missing'; url: undefined } | { status: 'ready'; url: string };

const LOADING: PictureState = { status: 'loading', url: undefined };

/** An object URL for a stored picture, fetched from the server if this device lacks it. */
export function usePicture(hash: string | null | undefined): PictureState {
  const store = useStore();
  const [state, setState] = useState(LOADING);

  useEffect(() => {
    if (!store || !hash) return;
    const retrier = new Retrier();
    const wake = (): void => retrier.wake();
    let url: string | undefined;

    const load = async (): Promise<void> => {
      const blob = await store.pictures.get(hash).catch((error: unknown) => {
        if (!retrier.stopped.aborted) setState({ status: 'missing', url: undefined });
        throw error;
      });
      if (retrier.stopped.aborted) return;
      url = URL.createObjectURL(blob);
      setState({ status: 'ready', url });
    };
    retrier.persist(load).catch(() => undefined);
    addEventListener('online', wake);

    return () => {
      retrier.stop();
      removeEventListener('online', wake);
      if (url) URL.revokeObjectURL(url);
      setState(LOADING);
    };
  }, [store, hash]);

  return state;
}
