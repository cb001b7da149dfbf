import { IntakeError } from './intake-error.ts';

export type Encoder = (options: { type: string; quality: number }) => Promise<Blob>;

const QUALITIES = [0.92, 0.82, 0.72, 0.62, 0.52, 0.5];

/** The best quality that fits, or nothing if even the lowest is too large. */
export async function encodeWithin(encode: Encoder, maxBytes: number): Promise<Blob | undefined> {
  // A browser that can't write a type gives a PNG instead, with no error.
  for (const type of ['image/webp', 'image/jpeg']) {
    let blob: Blob | undefined;
    for (const quality of QUALITIES) {
      blob = await encode({ type, quality });
      if (blob.type !== type) break;
      if (blob.size <= maxBytes) return blob;
    }
    if (blob?.type === type) return undefined;
  }
  throw new IntakeError('cannot-process');
}
