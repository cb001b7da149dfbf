import { useEffect, useState } from 'react';
import { onFormsChange } from '../device/forms-database.ts';

/** What `read` gives, read again whenever any tab or the service worker sends or queues a form. */
export function useStoredForms<T>(read: () => Promise<T>): { value: T } | undefined {
  const [latest, setLatest] = useState<{ value: T }>();
  useEffect(() => {
    let newest = 0;
    async function refresh(): Promise<void> {
      const turn = ++newest;
      const value = await read();
      if (turn === newest) setLatest({ value });
    }
    void refresh();
    return onFormsChange(refresh);
  }, [read]);
  return latest;
}
