import { type Remote, wrap } from 'comlink';
import type { IntakeApi, Outcome } from './intake.worker.ts';
import { IntakeError } from './intake-error.ts';
import type { PictureFile, TakenPhoto } from './picture-file.ts';

async function inWorker<Taken>(
  request: (api: Remote<IntakeApi>) => Promise<Outcome<Taken>>,
): Promise<Outcome<Taken>> {
  // One worker a photo: ending it is the surest way to free hundreds of megabytes of decoded pixels.
  const worker = new Worker(new URL('./intake.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return Promise.race([request(wrap<IntakeApi>(worker)), crashed])
    .catch((cause: unknown) => {
      throw new IntakeError('cannot-process', { cause });
    })
    .finally(() => worker.terminate());
}

/**
 * Turns a file she chose into upright pictures with no metadata, or rejects with an `IntakeError`.
 * Pass `shrink` once she has accepted the offer that follows 'too-large'.
 */
export async function takeInPhoto(
  file: Blob,
  { shrink = false }: { shrink?: boolean } = {},
): Promise<TakenPhoto> {
  const outcome = await inWorker((api) => api.photo(file, shrink));
  if ('refused' in outcome) throw new IntakeError(outcome.refused);
  return outcome.taken;
}

/** The same for an inspiration photo, which is kept as one small JPEG. Its offer follows 'inspiration-too-large'. */
export async function takeInInspiration(
  file: Blob,
  { shrink = false }: { shrink?: boolean } = {},
): Promise<PictureFile> {
  const outcome = await inWorker((api) => api.inspiration(file, shrink));
  if ('taken' in outcome) return outcome.taken;
  throw new IntakeError(outcome.refused === 'too-large' ? 'inspiration-too-large' : outcome.refused);
}
