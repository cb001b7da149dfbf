import { useEffect, useState, useSyncExternalStore } from 'react';
import type { StorageError } from '../storage-error.ts';
import { getStorageFault, onStorageFault } from '../storage-fault.ts';
import { measureStorage, type StorageUse } from '../storage-use.ts';

const MEASURE_MS = 2000;

/** The trouble with the device's storage that she should be told of, if any. Opens no store. */
export function useStorageFault(): StorageError | null {
  return useSyncExternalStore(onStorageFault, getStorageFault, () => null);
}

/** Measured again and again, so use it only in something that is on show. */
export function useStorageUse(): StorageUse | undefined {
  const [use, setUse] = useState<StorageUse>();
  useEffect(() => {
    const measure = (): void => void measureStorage().then(setUse);
    const timer = setInterval(measure, MEASURE_MS);
    measure();
    return () => clearInterval(timer);
  }, []);
  return use;
}
