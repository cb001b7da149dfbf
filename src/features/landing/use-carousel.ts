import { type ComponentProps, useEffect, useRef, useState } from 'react';
import { useMediaQuery } from '../../ui/use-media-query.ts';

const SWIPE_PX = 48;

export interface Carousel {
  count: number;
  index: number;
  /** Wraps around, either way. */
  show(index: number): void;
  isPlaying: boolean;
  /** Null once it has stopped for good. */
  togglePlaying: (() => void) | null;
  stopForGood(): void;
  /** For the element around the slides. */
  stageProps: ComponentProps<'div'>;
}

/** It waits while a mouse rests on the slides, and under reduced motion until she presses Play. */
export function useCarousel(count: number, intervalMs: number): Carousel {
  const [index, setIndex] = useState(0);
  const [choice, setChoice] = useState<'play' | 'pause' | 'stopped'>();
  const [isHeld, setIsHeld] = useState(false);
  const touchedAt = useRef({ x: 0, y: 0 });
  const wantsStillness = useMediaQuery('(prefers-reduced-motion: reduce)');
  const isPlaying = choice ? choice === 'play' : !wantsStillness;
  const show = (next: number): void => setIndex((next + count) % count);

  useEffect(() => {
    if (!isPlaying || isHeld) return;
    const timer = setTimeout(() => setIndex((index + 1) % count), intervalMs);
    return () => clearTimeout(timer);
  }, [index, count, intervalMs, isPlaying, isHeld]);

  return {
    count,
    index,
    show,
    isPlaying,
    togglePlaying: choice === 'stopped' ? null : () => setChoice(isPlaying ? 'pause' : 'play'),
    stopForGood: () => setChoice('stopped'),
    stageProps: {
      'aria-live': isPlaying ? 'off' : 'polite',
      onPointerEnter: ({ pointerType }) => setIsHeld(pointerType === 'mouse'),
      onPointerLeave: () => setIsHeld(false),
      onPointerDown({ clientX, clientY }): void {
        touchedAt.current = { x: clientX, y: clientY };
      },
      onPointerUp({ pointerType, clientX, clientY, target }): void {
        if (pointerType !== 'touch' || (target as Element).closest('form')) return;
        const across = clientX - touchedAt.current.x;
        const isSwipe = Math.abs(across) > Math.max(SWIPE_PX, Math.abs(clientY - touchedAt.current.y));
        if (isSwipe) show(index - Math.sign(across));
      },
    },
  };
}
