import type { ReactElement, ReactNode } from 'react';

interface PhotoFrameProps {
  size: { width: number; height: number };
  children: ReactNode;
}

/** Exactly the picture's shape, as large as the screen allows, so that nothing of her is cropped. */
export function PhotoFrame({ size, children }: PhotoFrameProps): ReactElement {
  const ratio = size.width / size.height;
  return (
    <div
      style={{ aspectRatio: ratio, width: `clamp(11rem, var(--tallest) * ${ratio}, 100%)` }}
      className="relative mx-auto bg-linen [--tallest:46svh] *:absolute md:[--tallest:max(26rem,100svh-13.5rem)] [&>:first-child]:inset-0"
    >
      {children}
    </div>
  );
}
