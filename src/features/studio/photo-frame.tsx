import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

const MOUNTED_FROM_RATIO = 0.95;

interface PhotoFrameProps {
  size: { width: number; height: number };
  children: ReactNode;
}

/** Exactly the picture's shape, as large as the screen allows, so that nothing of her is cropped. */
export function PhotoFrame({ size, children }: PhotoFrameProps): ReactElement {
  const ratio = size.width / size.height;
  return (
    // A wide photo is mounted like a print, so that the stage keeps its height.
    <div
      className={clsx(
        'flex items-center justify-center [--tallest:46svh] md:[--tallest:max(26rem,100svh-15rem)]',
        ratio > MOUNTED_FROM_RATIO && 'md:h-(--tallest) md:max-h-[40rem] md:bg-linen md:p-5',
      )}
    >
      <div
        style={{ aspectRatio: ratio, width: `clamp(11rem, var(--tallest) * ${ratio}, 100%)` }}
        className="relative bg-linen *:absolute [&>:first-child]:inset-0"
      >
        {children}
      </div>
    </div>
  );
}
