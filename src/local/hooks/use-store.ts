import { useEffect, useState } from 'react';
import { type Opened, openCurrent, peekCurrent } from '../store/current-store.ts';
import type { LocalStore } from '../store/local-store.ts';
import { useSession } from './use-session.ts';

/** Undefined while it opens. If it cannot, a StorageError goes to the nearest error boundary. */
export function useStore(): LocalStore | undefined {
  return useOpened()?.store;
}

export function useOpened(): Opened | undefined {
  const session = useSession();
  const [opened, setOpened] = useState(peekCurrent);
  const [failure, setFailure] = useState<{ error: unknown }>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: which workspace is current depends on the session
  useEffect(() => {
    openCurrent().then(setOpened, (error: unknown) => setFailure({ error }));
  }, [session]);

  if (failure) throw failure.error;
  return opened === peekCurrent() ? opened : undefined;
}
