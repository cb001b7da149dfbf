import { useEffect, useState } from 'react';

/**
 * Fetches code once it is wanted, and keeps it. Unlike `lazy`, a failure takes no page down: Vite's
 * preloadError offers a reload, and wanting it again tries again. `load` must be defined outside the component.
 */
export function useModule<Module>(load: () => Promise<Module>, isWanted: boolean): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (isWanted) load().then(setModule, () => undefined);
  }, [load, isWanted]);
  return module;
}
