import { useRef, useState } from 'react';
import type { TakenPhoto } from '../../engine/intake/picture-file.ts';
import { hashOf } from '../../local/hash.ts';
import { loadEngine } from '../engine-access.ts';
import { type Failure, toFailure } from '../failure.ts';

/** A photo of her back on its way in. It is stored nowhere until she confirms it, so a refusal loses nothing. */
export type BackAttempt =
  | { stage: 'checking' }
  | { stage: 'passed'; taken: TakenPhoto }
  | { stage: 'refused'; file: Blob; failure: Failure };

async function check(file: Blob, shrink: boolean): Promise<BackAttempt> {
  try {
    const { takeInPhoto } = await import('../../engine/intake/intake.ts');
    const taken = await takeInPhoto(file, { shrink });
    const { blob } = taken.master;
    await (await loadEngine()).checkBackPhoto({ key: await hashOf(blob), blob });
    return { stage: 'passed', taken };
  } catch (error) {
    return { stage: 'refused', file, failure: toFailure(error, 'Failed to load image') };
  }
}

export function useBackAttempt(): [BackAttempt | null, (file: Blob, shrink?: boolean) => Promise<void>] {
  const [attempt, setAttempt] = useState<BackAttempt | null>(null);
  const latest = useRef<Blob>(null);

  async function tryFile(file: Blob, shrink = false): Promise<void> {
    latest.current = file;
    setAttempt({ stage: 'checking' });
    const outcome = await check(file, shrink);
    if (latest.current === file) setAttempt(outcome);
  }

  return [attempt, tryFile];
}
