import { ApiError } from '../api/api-error.ts';
import { type FilledForm, postForm } from '../api/forms-api.ts';
import { announceFormsChange, type OwnSignUp, readForms, withForms } from './forms-database.ts';

export const FORMS_SYNC_TAG = 'toile-forms';
export const WAITING = { status: 'waiting', offerUsd: null } as const;

export async function waitingForms(): Promise<FilledForm[]> {
  return (await readForms((database) => database.getAll('waiting'))) ?? [];
}

export async function queueForm(form: FilledForm): Promise<void> {
  await withForms(async (database) => {
    // Together, or a sign-up could be sent before there was a record of it to settle.
    const transaction = database.transaction(['waiting', 'signUp'], 'readwrite');
    await Promise.all([
      transaction.objectStore('waiting').add(form),
      form.type === 'sign-up' &&
        transaction.objectStore('signUp').put({ ...form.body, ...WAITING }, 'latest'),
      transaction.done,
    ]);
  });
  announceFormsChange();
}

/**
 * Sends what is waiting, oldest first, and rejects if any is left, which makes the browser try again later.
 * Tabs and the service worker need no lock between them, since a repeat is harmless.
 */
export async function drainForms(): Promise<void> {
  const keys = (await readForms((database) => database.getAllKeys('waiting'))) ?? [];
  const unsentTokens = new Set<string>();
  let failure: unknown;
  for (const key of keys) {
    const form = await withForms((database) => database.get('waiting', key));
    if (!form || (form.type === 'details' && unsentTokens.has(form.body.token))) continue;
    try {
      await deliver(form);
      await withForms((database) => database.delete('waiting', key));
      announceFormsChange();
    } catch (error) {
      if (form.type === 'sign-up') unsentTokens.add(form.body.token);
      failure = error;
    }
  }
  if (failure) throw failure;
}

/** Resolves once nothing more can come of the form. After any other failure it is kept. */
async function deliver(form: FilledForm): Promise<void> {
  try {
    const answer = await postForm(form);
    if (form.type === 'sign-up') await settleSignUp(form.body.token, joined(answer));
  } catch (error) {
    const code = error instanceof ApiError && error.code;
    if (form.type === 'sign-up' && code === 'email-taken') {
      return settleSignUp(form.body.token, { status: 'duplicate', offerUsd: null });
    }
    // Details whose sign-up turned out to be a duplicate have no entry to go on.
    if (form.type !== 'details' || code !== 'not-found') throw error;
  }
}

type Outcome = Pick<OwnSignUp, 'status' | 'offerUsd'>;

export function joined({ offerUsd }: Record<string, unknown>): Outcome {
  return { status: 'joined', offerUsd: typeof offerUsd === 'number' ? offerUsd : null };
}

function settleSignUp(token: string, outcome: Outcome): Promise<void> {
  return withForms(async (database) => {
    const { store, done } = database.transaction('signUp', 'readwrite');
    const latest = await store.get('latest');
    if (latest?.token === token) await store.put({ ...latest, ...outcome }, 'latest');
    await done;
  });
}
