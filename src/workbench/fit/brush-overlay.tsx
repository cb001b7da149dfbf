import type { ReactElement } from 'react';
import type { Stroke } from '../../domain/fit.ts';
import type { Box } from '../../domain/picture.ts';
import { type Spot, toStage } from './lens.ts';

interface BrushOverlayProps {
  photo: Box;
  strokes: readonly Stroke[];
  radius: number;
  /** Where the brush is held, by the mouse or the keys. */
  tip: Spot | null;
}

export function BrushOverlay({ photo, strokes, radius, tip }: BrushOverlayProps): ReactElement {
  // "h0" gives a single dab its round mark.
  const pathOf = ({ points }: Stroke): string =>
    `M${points
      .map((point) => toStage(photo, point))
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}h0`;
  const ring = tip && { cx: tip.x, cy: tip.y, r: radius * photo.height };
  return (
    <svg
      aria-hidden="true"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="absolute inset-0 size-full fill-none"
    >
      <g className="stroke-alert opacity-65 drop-shadow-[0_0_1px] drop-shadow-card">
        {strokes.map((stroke, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: strokes come and go only at the end.
          <path key={index} d={pathOf(stroke)} strokeWidth={stroke.radius * 2 * photo.height} />
        ))}
      </g>
      {ring && <circle {...ring} strokeWidth={3} className="stroke-ink/60" />}
      {ring && <circle {...ring} className="stroke-card" />}
    </svg>
  );
}
