import { useGesture } from '@use-gesture/react';
import { clsx } from 'clsx';
import {
  type Dispatch,
  type ReactElement,
  type ReactNode,
  type SetStateAction,
  useRef,
  useState,
} from 'react';
import { MAX_ZOOM, MIN_ZOOM, type Offset, panBy, toggleZoom, type Zoom, zoomTo } from './zoom.ts';

const SWIPE_PX = 60;

/** The largest 2:3 box in the nearest sized container. */
export const PICTURE_FRAME = 'relative aspect-2/3 h-[min(100cqh,150cqw)]';

interface ZoomStageProps {
  zoom: Zoom;
  onZoom: Dispatch<SetStateAction<Zoom>>;
  /** A swipe across a picture that is not zoomed in. */
  onSwipe: (step: 1 | -1) => void;
  onRightClick: () => void;
  children: ReactNode;
}

/** Click, pinch, drag and wheel on a picture. The viewer's buttons and keys do all the same things. */
export function ZoomStage({ zoom, onZoom, onSwipe, onRightClick, children }: ZoomStageProps): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [isHeld, setIsHeld] = useState(false);

  function asOffset(xPx: number, yPx: number): Offset {
    return { x: xPx / (frame.current?.offsetWidth || 1), y: yPx / (frame.current?.offsetHeight || 1) };
  }

  function placeOf([clientX, clientY]: [number, number]): Offset {
    const { left, top, width, height } = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return asOffset(clientX - left - width / 2, clientY - top - height / 2);
  }

  useGesture(
    {
      onDrag({ tap, xy, delta, movement: [across, down], active, canceled, pinching, cancel }) {
        if (pinching) return cancel();
        setIsHeld(active);
        if (canceled) return;
        if (tap) onZoom((now) => toggleZoom(now, placeOf(xy)));
        else if (zoom.scale > 1) onZoom((now) => panBy(now, asOffset(...delta)));
        else if (!active && Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down)))
          onSwipe(across < 0 ? 1 : -1);
      },
      onPinch({ offset: [scale], origin, active }) {
        setIsHeld(active);
        onZoom((now) => zoomTo(now, scale, placeOf(origin)));
      },
      onWheel({ delta: [across, down], pinching, active }) {
        if (active && !pinching) onZoom((now) => panBy(now, asOffset(-across, -down)));
      },
      onContextMenu({ event }) {
        event.preventDefault();
        onRightClick();
      },
    },
    {
      target: stage,
      // Otherwise a trackpad's pinch would zoom the whole page too.
      eventOptions: { passive: false },
      drag: { filterTaps: true, pointer: { keys: false } },
      pinch: { from: () => [zoom.scale, 0], scaleBounds: { min: MIN_ZOOM, max: MAX_ZOOM } },
    },
  );

  return (
    <div
      ref={stage}
      className={clsx(
        'absolute inset-0 grid touch-none place-items-center overflow-hidden select-none [-webkit-touch-callout:none]',
        zoom.scale === 1 ? 'cursor-zoom-in' : isHeld ? 'cursor-grabbing' : 'cursor-zoom-out',
      )}
    >
      <div ref={frame} className={clsx(PICTURE_FRAME, 'pointer-events-none')}>
        <div
          style={{ scale: zoom.scale, translate: `${zoom.x * 100}% ${zoom.y * 100}%` }}
          className={clsx('size-full bg-linen', !isHeld && 'transition-transform duration-200')}
        >
          {children}
        </div>
      </div>
    </div>
  );
}
