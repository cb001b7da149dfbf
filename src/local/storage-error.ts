const MESSAGES = {
  'storage-full': 'This device has no room left to save your work. Free some space, then try again.',
  'storage-unavailable':
    "This browser isn't letting us save your work. Reload the page, or allow site data for this address.",
  'picture-missing': "This picture hasn't reached this device yet. It will load when it is available.",
  'document-missing': 'This has been deleted, so the change could not be saved.',
  'document-invalid': 'This change could not be saved.',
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
export function rethrowAsStorageError(cause: unknown): never {
  if (cause instanceof StorageError) throw cause;
  throw new StorageError(isOverQuota(cause) ? 'storage-full' : 'storage-unavailable', { cause });
}

function isOverQuota(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return error.name === 'QuotaExceededError' || ('inner' in error && isOverQuota(error.inner));
}
