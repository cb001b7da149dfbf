import { useEffect, useState } from 'react';
import type { Build, Fit } from '../../domain/fit.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import type { DrawOptions, PhotoReading, PhotoWearer, Picture } from '../../engine/types.ts';
import { loadEngine } from '../engine-access.ts';
import { type Failure, toFailure } from '../failure.ts';

/** How long she must leave it alone before it is drawn sharp enough to zoom into. */
const PAUSE_MS = 1200;

/** What the editor works on. It is fixed as the dialog opens. */
export interface FitSubject {
  wearer: PhotoWearer;
  gown: Gown;
  options: DrawOptions;
  reading: PhotoReading;
}

export interface FitPreview {
  reading: PhotoReading;
  drawing: Picture | undefined;
  /** The drawing is of an earlier fit. */
  isUpdating: boolean;
  failure: Failure | undefined;
}

/** Draws the gown with a fit that isn't saved yet. Each change drops any drawing still waiting for the one before. */
export function useFitPreview(subject: FitSubject, fit: Fit, build: Build): FitPreview {
  const [reading, setReading] = useState(subject.reading);
  const [drawing, setDrawing] = useState<Picture>();
  const [outcome, setOutcome] = useState<{ fit: Fit; build: Build; failure?: Failure }>();

  useEffect(() => {
    const running = new AbortController();
    const { signal } = running;
    const wearer = { ...subject.wearer, fit, build };

    async function preview(): Promise<void> {
      const { drawGown, readPhoto } = await loadEngine();
      const draw = (size: DrawOptions['size']): Promise<Picture> =>
        drawGown(wearer, subject.gown, 'front', { ...subject.options, size, signal });
      // Shown even if she has moved on, so that the gown follows a guide being dragged.
      setDrawing(await draw('preview'));
      signal.throwIfAborted();
      // A new floor or measurement moves the guides that she has left alone.
      const next = await readPhoto(wearer);
      signal.throwIfAborted();
      setReading(next);
      setOutcome({ fit, build });
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      setDrawing(await draw('full'));
    }

    preview().catch((error: unknown) => {
      if (!signal.aborted)
        setOutcome({ fit, build, failure: toFailure(error, "We couldn't draw this fit.") });
    });
    return () => running.abort();
  }, [subject, fit, build]);

  const isCurrent = outcome?.fit === fit && outcome.build === build;
  return { reading, drawing, isUpdating: !isCurrent, failure: isCurrent ? outcome.failure : undefined };
}
