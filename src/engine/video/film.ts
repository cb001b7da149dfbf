/** A video to be made, a frame at a time, on one canvas. */
export interface Film {
  canvas: HTMLCanvasElement;
  frameCount: number;
  seconds: number;
  /** Puts that frame on the canvas. Each is asked for once, in order. */
  paint(frame: number): Promise<void>;
  signal: AbortSignal;
  /** By default, BITS_PER_SECOND. */
  bitsPerSecond?: number;
}

export interface Video {
  blob: Blob;
  extension: 'mp4' | 'webm';
}

/** Enough for lace to stay lace as it moves. */
export const BITS_PER_SECOND = 6_000_000;

/** Its message is written for her. */
export class NoVideoEncoderError extends Error {
  override readonly name = 'NoVideoEncoderError';

  constructor() {
    super(
      "This browser can't make videos. You can still turn the gown, or open this design in a current Chrome, Safari or Firefox.",
    );
  }
}
