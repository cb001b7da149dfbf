import { toast } from 'sonner';
import { toFailure } from './failure.ts';

/** For a button whose work can fail only in ways she should simply be told of. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error) => toast.error(toFailure(error, "That didn't work. Please try again.").message));
}
