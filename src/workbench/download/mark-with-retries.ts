import { reasonOf, type WatermarkFailure } from './watermark-error.ts';

/** The waits between the three attempts. */
const BACK_OFF_MS = [1000, 2000];

export interface Marked {
  blob: Blob;
  attempts: number;
  /** Why the last attempt failed. `blob` is then the picture as it was. */
  failure: WatermarkFailure | null;
}

export async function markWithRetries(
  picture: Blob,
  stamp: (picture: Blob) => Promise<Blob>,
): Promise<Marked> {
  for (let attempts = 1; ; attempts += 1) {
    try {
      return { blob: await stamp(picture), attempts, failure: null };
    } catch (error) {
      const wait = BACK_OFF_MS[attempts - 1];
      if (wait === undefined) return { blob: picture, attempts, failure: reasonOf(error) };
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
