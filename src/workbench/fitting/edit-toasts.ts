import { type ExternalToast, toast } from 'sonner';
import { toFailure } from '../failure.ts';

/** The result is in plain sight, so the toast needn't stay long. */
const APPLIED_MS = 2500;

/** In its usual place a toast would cover her face on a phone, and the box that she types in on a wide screen. */
export function toastPlace(): Pick<ExternalToast, 'position'> {
  return { position: matchMedia('(orientation: portrait)').matches ? 'bottom-center' : 'top-center' };
}

const APPLIED = { dress: 'Edit Applied', background: 'Background Updated' } as const;

const FAILED = {
  dress: { title: 'Edit Failed', fallback: 'Failed to apply changes. Please try again.' },
  background: {
    title: 'Background Change Failed',
    fallback: 'Failed to change background. Please try again.',
  },
} as const;

export type Subject = keyof typeof APPLIED;

/** Tells her how a change ended, and gives the reason if it failed. One that was overtaken ends in silence. */
export async function announce(subject: Subject, applying: Promise<boolean>): Promise<string | undefined> {
  // One id, so that quick edits don't pile up over the gown.
  const options = { ...toastPlace(), id: 'edit' };
  try {
    if (await applying)
      toast.success(APPLIED[subject], { ...options, description: undefined, duration: APPLIED_MS });
    return undefined;
  } catch (error) {
    const { title, fallback } = FAILED[subject];
    const { message } = toFailure(error, fallback);
    toast.error(title, { ...options, description: message, duration: undefined });
    return message;
  }
}
