import { ApiError } from '../api/api-error.ts';
import { type FilledForm, postForm } from '../api/forms-api.ts';
import { queueForm } from '../device/form-queue.ts';
import { sendLater } from './watch-queued-forms.ts';

/** Gives the server's answer, or null if the form is now queued. Rejects if it is neither sent nor safely kept. */
export async function sendForm(form: FilledForm): Promise<Record<string, unknown> | null> {
  try {
    if (navigator.onLine) return await postForm(form);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'unreachable')) throw error;
  }
  await keepForLater(form);
  return null;
}

export async function keepForLater(form: FilledForm): Promise<void> {
  await queueForm(form).catch(() => {
    throw new ApiError(
      'not-kept',
      "We can't reach the server, and this browser has no storage to keep it in. Please try again when you are connected.",
    );
  });
  sendLater();
}

const EXPLAINED = ['invalid-request', 'too-large', 'too-many-requests', 'storage-full', 'not-kept'];

/** The cause, where knowing it helps her. */
export function reasonFor(error: unknown): string | undefined {
  return error instanceof ApiError && EXPLAINED.includes(error.code) ? error.message : undefined;
}
