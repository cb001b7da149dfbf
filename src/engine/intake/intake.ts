import { wrap } from 'comlink';
import type { PreparePhoto } from './intake.worker.ts';
import { IntakeError } from './intake-error.ts';
import type { TakenPhoto } from './picture-file.ts';

/**
 * Turns a file she chose into upright pictures with no metadata, or rejects with an `IntakeError`.
 * Pass `shrink` once she has accepted the offer that follows 'too-large'.
 */
export async function takeInPhoto(
  file: Blob,
  { shrink = false }: { shrink?: boolean } = {},
): Promise<TakenPhoto> {
  // One worker a photo: ending it is the surest way to free hundreds of megabytes of decoded pixels.
  const worker = new Worker(new URL('./intake.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  const outcome = await Promise.race([wrap<PreparePhoto>(worker)(file, shrink), crashed])
    .catch((cause: unknown) => {
      throw new IntakeError('cannot-process', { cause });
    })
    .finally(() => worker.terminate());
  if ('refused' in outcome) throw new IntakeError(outcome.refused);
  return outcome;
}
