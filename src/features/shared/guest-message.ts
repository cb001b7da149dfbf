import { ApiError } from '../../local/api/api-error.ts';
import { toFailure } from '../../workbench/failure.ts';

/** Why something that a guest asked for failed, in words for her. */
export function guestMessage(error: unknown): string {
  if (!navigator.onLine) return "You're offline. Please try again once you are back online.";
  return error instanceof ApiError
    ? error.message
    : toFailure(error, "That didn't work. Please try again.").message;
}
