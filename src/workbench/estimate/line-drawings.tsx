import { type ReactElement, useMemo } from 'react';
import { cutOf } from '../../domain/cut/cut.ts';
import type { Size } from '../../domain/cut/size.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { CALLOUT_INK, type Drawing, FILLS, PENS } from '../../domain/tech-pack/flats/drawing.ts';
import { gownFlats } from '../../domain/tech-pack/flats/gown-flats.ts';

function Flat({ drawing: { title, box, marks, labels, textSize } }: { drawing: Drawing }): ReactElement {
  const scaled = (length: number): number => (length * textSize) / 10;
  return (
    <figure className="border border-rule bg-white p-3">
      <figcaption className="eyebrow text-muted">{title}</figcaption>
      <svg
        role="img"
        aria-label={`Line drawing. ${labels.map(({ text }) => text).join('. ')}`}
        viewBox={`${box.left} ${box.top} ${box.right - box.left} ${box.bottom - box.top}`}
        strokeLinecap="round"
        strokeLinejoin="round"
        className="mx-auto mt-2 max-h-[34rem] w-full"
      >
        {marks.map(({ path, pen, fill }, index) => (
          <path
            // biome-ignore lint/suspicious/noArrayIndexKey: a mark is known only by its turn to be painted
            key={index}
            d={path}
            fill={fill ? FILLS[fill] : 'none'}
            stroke={PENS[pen].colour}
            strokeWidth={scaled(PENS[pen].width)}
            strokeDasharray={PENS[pen].dash.map(scaled).join(' ')}
          />
        ))}
        {labels.map(({ at, text, anchor, isUpright }) => (
          <text
            key={text}
            transform={`translate(${at.join(' ')}) rotate(${isUpright ? -90 : 0})`}
            fontSize={textSize}
            textAnchor={anchor}
            fill={CALLOUT_INK}
          >
            {text}
          </text>
        ))}
      </svg>
    </figure>
  );
}

/** The tech pack's front and back, drawn on the device. */
export function LineDrawings({ gown, size }: { gown: Gown; size: Size }): ReactElement {
  const drawings = useMemo(() => gownFlats(cutOf(gown, size)), [gown, size]);
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {drawings.map((drawing) => (
        <Flat key={drawing.title} drawing={drawing} />
      ))}
    </div>
  );
}
