import type { ReactElement } from 'react';

/** A gown on its stand, as a pencil line: it holds the place of a picture that isn't there. */
export function GownSketch({ className }: { className?: string }): ReactElement {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 120 180"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <g className="*:[vector-effect:non-scaling-stroke]">
        <circle cx="60" cy="8" r="2" />
        <path d="M56 13h8M56 13c0 6 0 9-3 11s-8 2-9 6c-.6 3 2 6 3 10M64 13c0 6 0 9 3 11s8 2 9 6c.6 3-2 6-3 10" />
        <path d="M47 40c3-5 10-4 13 2c3-6 10-7 13-2c0 8-4 14-5 23H52c-1-9-5-15-5-23ZM51.5 66h17" />
        <path d="M52 63C34 76 18 118 8 164c8 5 14 2 20 6s14 1 20 3s16 1 24 0s14 1 20-3s12-1 20-6C102 118 86 76 68 63" />
      </g>
      <g opacity="0.5" className="*:[vector-effect:non-scaling-stroke]">
        <path d="M54 67C42 92 32 134 28 170M58 67C53 100 49 140 48 173M62 67c5 33 9 73 10 106M66 67c12 25 22 67 26 103" />
        <path d="M60 42c-3 4-7 6-11 7M71 49c-6 4-13 7-20 7" />
      </g>
    </svg>
  );
}
