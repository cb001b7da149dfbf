import { type ReactElement, useMemo } from 'react';
import { cutOf } from '../../../domain/cut/cut.ts';
import { sizeOf } from '../../../domain/cut/size.ts';
import type { Gown } from '../../../domain/gown/gown.ts';
import { boxOf, PENS, pointsOf } from '../../../domain/tech-pack/flats/drawing.ts';
import { gownFlats } from '../../../domain/tech-pack/flats/gown-flats.ts';

const MARGIN_CM = 12;
const OPACITY = { cloth: 1, inside: 0.75, sheer: 0.4 };

/** The maker's line drawing in the gown's colour. Nobody wears it, so it can be shown to anyone. */
export function StyleDrawing({ gown }: { gown: Gown }): ReactElement {
  const { marks, box } = useMemo(() => {
    const [front] = gownFlats(cutOf(gown, sizeOf()));
    const marks = front?.marks.filter(({ pen }) => pen !== 'callout' && pen !== 'hidden') ?? [];
    return { marks, box: boxOf(pointsOf(marks)) };
  }, [gown]);
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((cm) => cm + 2 * MARGIN_CM);
  return (
    <svg
      aria-hidden="true"
      viewBox={`${box.left - MARGIN_CM} ${box.top - MARGIN_CM} ${width} ${height}`}
      strokeLinecap="round"
      strokeLinejoin="round"
      className="aspect-3/4 w-full bg-linen"
    >
      {marks.map(({ path, pen, fill }, index) => (
        <path
          // biome-ignore lint/suspicious/noArrayIndexKey: a mark is known only by its turn to be painted
          key={index}
          d={path}
          fill={fill ? gown.colour.hex : 'none'}
          fillOpacity={fill && OPACITY[fill]}
          strokeWidth={PENS[pen].width}
          vectorEffect="non-scaling-stroke"
          className="stroke-edge"
        />
      ))}
    </svg>
  );
}
