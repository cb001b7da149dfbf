import type { InspectedPhoto } from './inspect-photo.ts';
import { IntakeError } from './intake-error.ts';

function damaged(cause: unknown): never {
  throw new IntakeError('damaged', { cause });
}

/** The decoder is 3 MB, so it is fetched only when the browser has none of its own. */
async function decodeHeic(blob: Blob): Promise<ImageBitmap> {
  const { heicTo } = await import('heic-to/csp').catch((cause: unknown) => {
    throw new IntakeError('heic-unavailable', { cause });
  });
  return heicTo({ blob, type: 'bitmap' }).catch(damaged);
}

export function decodePhoto({ format, parts }: InspectedPhoto): Promise<ImageBitmap> {
  const blob = new Blob(parts, { type: `image/${format}` });
  return createImageBitmap(blob).catch(format === 'heic' ? () => decodeHeic(blob) : damaged);
}
