import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { DrawOptions, Wearer } from '../../engine/types.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { openDrawOptions } from '../draw-view.ts';
import { loadEngine, openWearer } from '../engine-access.ts';

/** Draws one gown from any side. */
export interface FrameSource {
  /** `turn` runs from 0, the front, to 1. The caller closes the bitmap. */
  draw(turn: number, size: 'preview' | 'full', signal: AbortSignal): Promise<ImageBitmap>;
  /** Whether it can draw without first reading her photo, which takes seconds and may fetch the models. */
  isReady: boolean;
  /** How long a preview frame takes on this device; Infinity until one has been drawn. */
  paceMs(): number;
}

const TIMINGS_KEPT = 4;
/** The quickest counts, since a gown's first frame also has to cut it. */
let timingsMs: number[] = [];

/** Each frame waits for the engine to be idle, so an edit is held up by one frame at most. */
export function frameSourceFor(store: LocalStore, design: Design): FrameSource {
  const { gown, backdrop, createdAt } = currentVersion(design);
  let wearer: Wearer | undefined;
  let options: DrawOptions | undefined;

  return {
    async draw(turn, size, signal): Promise<ImageBitmap> {
      const { turnGown, whenIdle } = await loadEngine();
      wearer ??= await openWearer(store, design.wearer);
      options ??= await openDrawOptions(store, gown, { backdrop });
      await whenIdle();
      signal.throwIfAborted();
      const started = performance.now();
      const frame = await turnGown(wearer, gown, turn, { ...options, size, signal });
      if (size === 'preview') timingsMs = [...timingsMs, performance.now() - started].slice(-TIMINGS_KEPT);
      return frame;
    },
    // To draw a version since the page opened, the engine had to read her photo.
    isReady: design.wearer.kind === 'figure' || createdAt >= performance.timeOrigin,
    paceMs: () => Math.min(...timingsMs),
  };
}
