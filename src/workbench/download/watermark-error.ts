export type WatermarkFailure =
  | 'canvas_unsupported'
  | 'image_load_timeout'
  | 'cors_error'
  | 'canvas_error'
  | 'image_load_failed'
  | 'render_verification_failed'
  | 'unknown_error';

export class WatermarkError extends Error {
  override readonly name = 'WatermarkError';

  constructor(
    readonly reason: WatermarkFailure,
    options?: ErrorOptions,
  ) {
    super(`The watermark could not be drawn: ${reason}.`, options);
  }
}

export function reasonOf(error: unknown): WatermarkFailure {
  if (error instanceof WatermarkError) return error.reason;
  if (error instanceof DOMException) return error.name === 'SecurityError' ? 'cors_error' : 'canvas_error';
  return 'unknown_error';
}

/** Waits for something to load, for at most `ms`. */
export function loadWithin<T>(ms: number, loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new WatermarkError('image_load_timeout')), ms);
    loading
      .then(resolve, (cause: unknown) => reject(new WatermarkError('image_load_failed', { cause })))
      .finally(() => clearTimeout(timer));
  });
}
