import type { KeyboardEvent } from 'react';
import type { Spot } from './lens.ts';

const ARROWS: Record<string, Spot | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const STRIDE = 5;

/** The steps that an arrow key asks for, several with Shift. It takes the key from the page. */
export function takeArrow(event: KeyboardEvent): Spot | null {
  const arrow = ARROWS[event.key];
  if (!arrow) return null;
  event.preventDefault();
  const steps = event.shiftKey ? STRIDE : 1;
  return { x: arrow.x * steps, y: arrow.y * steps };
}
