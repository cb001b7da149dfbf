import { type RefObject, useEffect, useState } from 'react';
import type { PageFrame } from './page-frame.ts';

/** 'clear': light text and no ground, at the top of a hero. */
export type BarTone = 'clear' | 'dark' | 'light';

function toneUnder(bar: HTMLElement): BarTone {
  const { top, height } = bar.getBoundingClientRect();
  const middle = top + height / 2;
  const isOverLight = [...document.querySelectorAll('[data-tone=light]')].some((section) => {
    const box = section.getBoundingClientRect();
    return box.top <= middle && middle < box.bottom;
  });
  if (isOverLight) return 'light';
  return scrollY > 8 ? 'dark' : 'clear';
}

export function useBarTone(bar: RefObject<HTMLElement | null>, kind: PageFrame['bar']): BarTone {
  const [tone, setTone] = useState<BarTone>('clear');
  useEffect(() => {
    if (kind !== 'hero') return undefined;
    const look = (): void => setTone(bar.current ? toneUnder(bar.current) : 'clear');
    look();
    addEventListener('scroll', look, { passive: true });
    addEventListener('resize', look);
    return () => {
      removeEventListener('scroll', look);
      removeEventListener('resize', look);
    };
  }, [bar, kind]);
  return kind === 'hero' ? tone : kind;
}
