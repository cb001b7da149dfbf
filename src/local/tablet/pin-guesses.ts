import { z } from 'zod';
import { remembered } from '../session/remembered.ts';

const FREE_GUESSES = 4;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 60 * 60_000;

const guesses = remembered('toile.pin-guesses', z.object({ wrong: z.number(), at: z.number() }));

/** How long until the next guess is taken. From the fifth wrong one in a row, each doubles the wait. */
export function pinWaitMs(): number {
  const { wrong, at } = guesses.read() ?? { wrong: 0, at: 0 };
  if (wrong <= FREE_GUESSES) return 0;
  const waitMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (wrong - FREE_GUESSES - 1));
  // A clock that was put back must not lengthen it.
  if (at > Date.now()) guesses.write({ wrong, at: Date.now() });
  return Math.min(waitMs, Math.max(0, at + waitMs - Date.now()));
}

export function forgetGuesses(): void {
  guesses.write(undefined);
}

/** A guess counts as wrong until it proves right, so reloading while it is checked gains nothing. */
export async function guessPin(isRight: () => Promise<boolean>): Promise<'right' | 'wrong' | 'too-soon'> {
  if (pinWaitMs() > 0) return 'too-soon';
  guesses.write({ wrong: (guesses.read()?.wrong ?? 0) + 1, at: Date.now() });
  if (!(await isRight())) return 'wrong';
  forgetGuesses();
  return 'right';
}
