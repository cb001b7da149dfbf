import { ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconAction } from '../../ui/icon-action.tsx';
import { AT_REST, MAX_ZOOM, MIN_ZOOM, ZOOM_STEP, type Zoom, zoomTo } from './zoom.ts';

/** A button at its limit is only marked as disabled, so that it keeps the keyboard's focus. */
export function ZoomButtons({ zoom, onZoom }: { zoom: Zoom; onZoom: (zoom: Zoom) => void }): ReactElement {
  return (
    <div className="flex items-center *:aria-disabled:opacity-45">
      <p role="status" className="mr-2 text-xs tabular-nums max-md:sr-only">
        <span className="sr-only">Zoom </span>
        {Math.round(zoom.scale * 100)}%
      </p>
      <IconAction
        icon={ZoomOut}
        label="Zoom out"
        aria-disabled={zoom.scale <= MIN_ZOOM}
        onClick={() => onZoom(zoomTo(zoom, zoom.scale - ZOOM_STEP))}
      />
      <button
        type="button"
        aria-label="Reset zoom to 1:1"
        onClick={() => onZoom(AT_REST)}
        className="size-11 text-sm transition-colors hover:bg-current/10"
      >
        1:1
      </button>
      <IconAction
        icon={ZoomIn}
        label="Zoom in"
        aria-disabled={zoom.scale >= MAX_ZOOM}
        onClick={() => onZoom(zoomTo(zoom, zoom.scale + ZOOM_STEP))}
      />
    </div>
  );
}
