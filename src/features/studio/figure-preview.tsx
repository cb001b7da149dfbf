import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Figure } from '../../domain/figure.ts';
import { defaultGown } from '../../domain/gown/default-gown.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { buildOf } from '../../domain/measurements/build.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import type { Wearer } from '../../engine/types.ts';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { loadEngine } from '../../workbench/engine-access.ts';
import { useMeasurementSheet } from '../../workbench/measurements/use-measurement-sheet.ts';
import { PhotoFrame } from './photo-frame.tsx';
import { StageStatus } from './stage-status.tsx';

const SETTLE_MS = 250;
/** Slim and plain, so that it is her shape she judges. */
const FITTING_GOWN: Gown = { ...defaultGown('wedding'), silhouette: 'column', trainCm: 0 };

interface Preview {
  wearer: Wearer;
  /** Null when it could not be drawn. */
  blob: Blob | null;
}

// Kept between steps, so the same figure is not drawn twice.
let lastDrawn: Preview | undefined;

async function drawPreview(wearer: Wearer): Promise<Preview> {
  try {
    const { drawGown } = await loadEngine();
    const { blob } = await drawGown(wearer, FITTING_GOWN, 'front');
    lastDrawn = { wearer, blob };
    return lastDrawn;
  } catch (error) {
    console.warn('The figure could not be previewed', error);
    return { wearer, blob: null };
  }
}

/** Draws one figure at a time, and skips those she only slid past. */
function usePreview(wearer: Wearer): { preview: Preview | undefined; stale: boolean } {
  const [preview, setPreview] = useState(lastDrawn);
  const [drawing, setDrawing] = useState(false);
  const stale = !sameJson(preview?.wearer, wearer);
  useEffect(() => {
    if (!stale || drawing) return;
    const timer = setTimeout(async () => {
      setDrawing(true);
      setPreview(await drawPreview(wearer));
      setDrawing(false);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wearer, stale, drawing]);
  return { preview, stale };
}

export function FigurePreview({ figure }: { figure: Figure }): ReactElement {
  const sheet = useMeasurementSheet();
  const wearer = useMemo(
    (): Wearer => ({ kind: 'figure', figure, tape: sheet && buildOf(sheet.values, figure) }),
    [figure, sheet],
  );
  const { preview, stale } = usePreview(wearer);
  const url = useObjectUrl(preview?.blob);
  return (
    <PhotoFrame size={{ width: 2, height: 3 }}>
      {url ? (
        <img src={url} alt="Your figure, in a plain fitting gown" className="size-full animate-appear" />
      ) : (
        <div className="flex flex-col items-center justify-center gap-5 p-6 text-center text-sm text-muted">
          <GownSketch className="h-1/2 text-edge" />
          {!stale && "We couldn't draw a preview of this figure."}
        </div>
      )}
      {stale && <StageStatus>Drawing your figure</StageStatus>}
    </PhotoFrame>
  );
}
