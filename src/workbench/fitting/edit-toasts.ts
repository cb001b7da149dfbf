import { toast } from 'sonner';
import { toFailure } from '../failure.ts';

/** In its usual corner a toast would cover the box that she types in. */
export const CLEAR_OF_THE_PANEL = { position: 'top-center' } as const;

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
  const options = { ...CLEAR_OF_THE_PANEL, id: 'edit' };
  try {
    if (await applying) toast.success(APPLIED[subject], { ...options, description: undefined });
    return undefined;
  } catch (error) {
    const { title, fallback } = FAILED[subject];
    const { message } = toFailure(error, fallback);
    toast.error(title, { ...options, description: message });
    return message;
  }
}
