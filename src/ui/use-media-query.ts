import { useCallback, useSyncExternalStore } from 'react';

/** False on the server and while hydrating, so a public page must lay itself out with CSS. */
export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (notify: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', notify);
      return () => list.removeEventListener('change', notify);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

/** Below Tailwind's `md`. */
export function useIsPhone(): boolean {
  return useMediaQuery('(width < 48rem)');
}
