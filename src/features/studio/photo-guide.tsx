import type { ReactElement, ReactNode } from 'react';

const HALF_BODY =
  'M42.4 25.5c0 3 .4 4.5 2.6 5.5c3 1.2 5.5 1.6 6.4 4.5c1.3 5 2.6 10 4 14.5c1.3 4 2.6 9 3.8 13c.8 2.5 .6 4.8-.4 4.8s-1.6-2.3-1.8-4.3c-1.5-4.3-3.3-8.5-4.7-12.7c-1-3.3-2.5-7-3.7-10.3c-.4 4-2.6 7.5-2.6 11.5c0 4 4 7.5 4 14c0 7-2.5 13-3.3 20c.6 6-1.6 13-2.7 20c.5 2 2 3.5 1.5 4.5H41.7c-.3-1.5 0-3 0-4.5c0-7-.6-13 0-20c0-6-1.2-12-1.7-18';

/** A standing figure in an 80 × 120 frame, drawn as one half and its mirror image. */
function Figure({ transform }: { transform?: string }): ReactElement {
  return (
    <g transform={transform} className="fill-card stroke-ink" strokeWidth="0.7">
      <path d="M33.5 18c-1-9 14-9 13 0c0 5 2 8 1 11.5h-15C31.5 26 33.5 23 33.5 18Z" className="fill-ink" />
      <path d="M37.6 24h4.8v12h-4.8Z" stroke="none" />
      <path d={HALF_BODY} />
      <path d={HALF_BODY} transform="matrix(-1 0 0 1 80 0)" />
      <path d="M37.6 25.5h4.8L40 69Z" stroke="none" />
      <ellipse cx="40" cy="19.5" rx="4.7" ry="6" />
      <path
        d="M34.8 19c0-9 10.4-9 10.4 0c-1.5-1-3.2-2.2-4-3.8c-1.5 2-4 3-6.4 3.8Z"
        className="fill-ink"
        stroke="none"
      />
    </g>
  );
}

const TIPS: readonly { title: string; detail: string; drawing: ReactNode }[] = [
  {
    title: 'Head to feet',
    detail: 'Just you, facing the camera',
    drawing: (
      <>
        <Figure />
        <path d="M12 16V7h9M68 16V7h-9M12 106v9h9M68 106v9h-9" />
      </>
    ),
  },
  {
    title: 'Arms a little out',
    detail: 'In close-fitting clothes',
    drawing: (
      <>
        <Figure transform="translate(-22 -6) scale(1.55)" />
        <path d="M22 103c-4 1-9 .5-13-1.5M12 100l-3 1.5l1.5 3M58 103c4 1 9 .5 13-1.5M68 100l3 1.5l-1.5 3" />
      </>
    ),
  },
  {
    title: 'Soft daylight',
    detail: 'With room for a full skirt',
    drawing: (
      <>
        <path d="M34 58C22 68 14 92 10 109c18 6 42 6 60 0C66 92 58 68 46 58" strokeDasharray="1.5 2.5" />
        <Figure transform="translate(4.8 13.5) scale(0.88)" />
        <circle cx="15" cy="16" r="4" />
        <path d="M15 7v2M15 23v2M6 16h2M22 16h2M8.6 9.6l1.4 1.4M20 21l1.4 1.4M8.6 22.4l1.4-1.4M20 11l1.4-1.4" />
      </>
    ),
  },
];

export function PhotoGuide(): ReactElement {
  return (
    <section aria-labelledby="photo-guide">
      <h2 id="photo-guide" className="eyebrow text-muted">
        What makes a good photo
      </h2>
      <ul className="mt-4 grid grid-cols-3 gap-3 md:gap-5">
        {TIPS.map(({ title, detail, drawing }) => (
          <li key={title}>
            <svg
              aria-hidden="true"
              viewBox="0 0 80 120"
              strokeWidth="0.7"
              strokeLinecap="round"
              strokeLinejoin="round"
              className="w-full bg-linen fill-none stroke-accent"
            >
              {drawing}
            </svg>
            <p className="mt-3 text-[0.8125rem] font-medium">{title}</p>
            <p className="mt-0.5 text-xs leading-relaxed text-muted">{detail}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
