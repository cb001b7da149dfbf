import { type StorageError, toStorageError } from './storage-error.ts';

let fault: StorageError | null = null;
const listeners = new Set<() => void>();

/** The latest trouble with the device's storage that she should hear of, wherever it arose. */
export function getStorageFault(): StorageError | null {
  return fault;
}

export function onStorageFault(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function reportStorageFault(cause: unknown): StorageError {
  const error = toStorageError(cause);
  if (error.code.startsWith('storage-') && error.code !== fault?.code) publish(error);
  return error;
}

export function rethrowAsStorageError(cause: unknown): never {
  throw reportStorageFault(cause);
}

export function dismissStorageFault(): void {
  publish(null);
}

/** Withdraws a fault that has been put right. */
export function resolveStorageFault(code: StorageError['code']): void {
  if (fault?.code === code) publish(null);
}

function publish(next: StorageError | null): void {
  fault = next;
  for (const listener of listeners) listener();
}
