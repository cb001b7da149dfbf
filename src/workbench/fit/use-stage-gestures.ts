import {
  type ComponentProps,
  type Dispatch,
  type MouseEvent,
  type PointerEvent,
  useRef,
  useState,
} from 'react';
import type { Box, PhotoPoint } from '../../domain/picture.ts';
import { type Lens, panLens, type Spot, toPhoto, zoomLens } from './lens.ts';

const WHEEL_PIXELS_TO_DOUBLE = 400;

interface StageGestures {
  /** The stroke that she is in the middle of. */
  path: PhotoPoint[];
  /** Where a mouse is over the stage. */
  hover: Spot | null;
  handlers: ComponentProps<'div'>;
}

function spotOf({ clientX, clientY, currentTarget }: MouseEvent): Spot {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

const apart = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y) || 1;

/** One finger paints if there is an `onPaint`, and otherwise pans. Two pan and pinch, and the wheel zooms. */
export function useStageGestures(
  photo: Box,
  changeLens: Dispatch<(lens: Lens) => Lens>,
  onPaint: ((path: PhotoPoint[]) => void) | undefined,
): StageGestures {
  const pointers = useRef(new Map<number, Spot>()).current;
  const [path, setPath] = useState<PhotoPoint[]>([]);
  const [hover, setHover] = useState<Spot | null>(null);

  function press(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    const paints = onPaint && pointers.size === 1 && event.button === 0 && !event.shiftKey;
    setPath(paints ? [toPhoto(photo, spotOf(event))] : []);
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), spotOf(event)];
    if (onPaint && event.pointerType === 'mouse') setHover(to);
    if (!from) return;
    pointers.set(event.pointerId, to);
    if (path.length > 0) {
      setPath((earlier) => [...earlier, toPhoto(photo, to)]);
      return;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const by = { x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size };
    changeLens((lens) => panLens(lens, photo, by));
    if (!other) return;
    const between = toPhoto(photo, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    changeLens((lens) => zoomLens(lens, apart(to, other) / apart(from, other), between));
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (event.type === 'pointerup' && path.length > 0) onPaint?.(path);
    setPath([]);
  }

  return {
    path,
    hover,
    handlers: {
      onPointerDown: press,
      onPointerMove: move,
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: () => setHover(null),
      onWheel(event): void {
        const [factor, about] = [
          2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE),
          toPhoto(photo, spotOf(event)),
        ];
        changeLens((lens) => zoomLens(lens, factor, about));
      },
    },
  };
}
