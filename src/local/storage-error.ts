const MESSAGES = {
  'storage-full': 'This device has no room left to save your work. Free some space, then try again.',
  'storage-unavailable':
    "This browser isn't letting us save your work. Reload the page, or allow site data for this address.",
  'storage-newer':
    'Your work on this device was saved by a newer version of the app, and is safe. Go online and reload the page to update.',
  'storage-cleared':
    "This browser cleared the app's storage while it was open. We have put back the work that existed only on this device.",
  'picture-missing': "This picture hasn't reached this device yet. It will load when it is available.",
  'document-missing': 'This has been deleted, so the change could not be saved.',
  'document-invalid': 'This change could not be saved.',
  'file-invalid': "This file couldn't be imported.",
} as const;

/** A failure of the local store, with a `message` that can be shown to her. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly code: keyof typeof MESSAGES;

  constructor(code: StorageError['code'], options: { detail?: string; cause?: unknown } = {}) {
    super([MESSAGES[code], options.detail].filter(Boolean).join(' '), { cause: options.cause });
    this.code = code;
  }
}

/** Turns whatever IndexedDB, Dexie or RxDB throws into a StorageError. */
export function toStorageError(cause: unknown): StorageError {
  if (cause instanceof StorageError) return cause;
  if (isNamed('QuotaExceededError', cause)) return new StorageError('storage-full', { cause });
  return new StorageError(isNamed('VersionError', cause) ? 'storage-newer' : 'storage-unavailable', {
    cause,
  });
}

/** Dexie wraps the browser's error as `inner`, or several as `failures`. */
function isNamed(name: string, error: unknown): boolean {
  if (Array.isArray(error)) return error.some((each) => isNamed(name, each));
  if (!(error instanceof Error)) return false;
  const wrapped = ['inner' in error && error.inner, 'failures' in error && error.failures];
  return error.name === name || isNamed(name, wrapped);
}
