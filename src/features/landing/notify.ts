import { loadToast } from '../../ui/lazy-toasts.tsx';

/** Gives false if the toasts' code could not be fetched, so that a failure can be told some other way. */
export function notify(
  tone: 'success' | 'message' | 'error',
  words: string,
  description?: string,
): Promise<boolean> {
  return loadToast().then(
    (toast) => Boolean(toast[tone](words, { description })),
    () => false,
  );
}
