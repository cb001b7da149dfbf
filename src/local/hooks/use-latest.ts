import { useEffect, useState } from 'react';
import type { Observable } from 'rxjs';

type Latest<T> = { source: Observable<T> } & ({ value: T } | { error: unknown });

/** The latest value of a memoised observable; undefined until it has one. */
export function useLatest<T>(source: Observable<T> | undefined): T | undefined {
  const [latest, setLatest] = useState<Latest<T>>();

  useEffect(() => {
    const subscription = source?.subscribe({
      next: (value) => setLatest({ source, value }),
      error: (error: unknown) => setLatest({ source, error }),
    });
    return () => subscription?.unsubscribe();
  }, [source]);

  if (!latest || latest.source !== source) return undefined;
  if ('error' in latest) throw latest.error;
  return latest.value;
}
