import { type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode, useRef } from 'react';
import { wrapTurn } from './turntable.ts';

const KEY_STEP = 1 / 16;
/** A drag across the whole picture. */
const TURNS_PER_WIDTH = 0.75;
const SIDES = ['front', 'side', 'back', 'side'] as const;

interface TurnControlProps {
  turn: number;
  onTurn: (turn: number) => void;
  children: ReactNode;
}

/** Turns what it holds, by a drag or by keys. */
export function TurnControl({ turn, onTurn, children }: TurnControlProps): ReactElement {
  /** The turn that the pointer's place would stand for at the left of the screen. */
  const origin = useRef<number>(null);
  const pointedAt = ({ clientX, currentTarget }: PointerEvent): number =>
    (clientX / currentTarget.clientWidth) * TURNS_PER_WIDTH;
  const degrees = Math.round(wrapTurn(turn) * 360) % 360;

  function turnByKey(event: KeyboardEvent): void {
    const stepped = (steps: number): number => (Math.round(turn / KEY_STEP) + steps) * KEY_STEP;
    const next = {
      ArrowRight: stepped(1),
      ArrowUp: stepped(1),
      ArrowLeft: stepped(-1),
      ArrowDown: stepped(-1),
      Home: 0,
      End: 0.5,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    onTurn(next);
  }

  return (
    <div
      data-own-drag
      role="slider"
      tabIndex={0}
      aria-label="Turn the gown"
      aria-valuemin={0}
      aria-valuemax={359}
      aria-valuenow={degrees}
      aria-valuetext={`${degrees} degrees, from the ${SIDES[Math.round(degrees / 90) % SIDES.length]}`}
      onKeyDown={turnByKey}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        origin.current = turn - pointedAt(event);
      }}
      onPointerMove={(event) => origin.current !== null && onTurn(origin.current + pointedAt(event))}
      onLostPointerCapture={() => {
        origin.current = null;
      }}
      className="absolute inset-0 cursor-grab touch-pan-y -outline-offset-2 select-none active:cursor-grabbing"
    >
      {children}
    </div>
  );
}
