import type { ReactElement, ReactNode } from 'react';

// The right half of a standing woman in an 80 × 120 frame.
const HALF = {
  arm: 'M39.8 24h2.3c0 4 .7 5.6 3 6.6c3 1.2 5.4 1.8 6.3 4.9c1.3 5 2.6 10 4 14.5c1.3 4 2.6 9 3.8 13c.8 2.5.6 4.8-.4 4.8s-1.6-2.3-1.8-4.3c-1.5-4.3-3.3-8.5-4.7-12.7c-1-3.3-2.5-7-3.7-10.3H39.8Z',
  foot: 'M41.9 103h2.8c-.5 4 1.7 6.5 1.3 7.5h-4.3Z',
  top: 'M39.8 35.5c3 0 4.8-2 5.2-5l2.5 1c-.5 4 0 6.5 1.2 9c.3 4-2.1 7.5-2.1 11.5l.6 3H39.8Z',
  trousers:
    'M39.8 54.5h7.2c1.5 3.5 3.4 6.5 3.4 11.5c0 7-2.3 13-3.1 20c.3 6-1.4 13-2.3 18h-3.4c-.2-6-.7-12-.2-18c0-6-.9-12-1.6-18Z',
};

function Woman({ transform }: { transform?: string }): ReactElement {
  const half = (
    <>
      <path d={HALF.arm + HALF.foot} className="fill-gilt" />
      <path d={HALF.top} className="fill-accent" />
      <path d={HALF.trousers} className="fill-night" />
    </>
  );
  return (
    <g transform={transform} stroke="none">
      <path d="M34 18c-.5-8.5 12.5-8.5 12 0c0 5 2 8 1 11.5H33C32 26 34 23 34 18Z" className="fill-night" />
      {half}
      <g transform="matrix(-1 0 0 1 80 0)">{half}</g>
      <ellipse cx="40" cy="19.8" rx="4.4" ry="5.7" className="fill-gilt" />
      <path d="M35 19c0-8.5 10-8.5 10 0c-1.5-1-3-2.2-3.8-3.8c-1.5 2-3.8 3-6.2 3.8Z" className="fill-night" />
    </g>
  );
}

const TIPS: readonly { title: string; detail: string; drawing: ReactNode }[] = [
  {
    title: 'Head to feet',
    detail: 'Just you, facing the camera',
    drawing: (
      <>
        <Woman />
        <path d="M12 16V7h9M68 16V7h-9M12 106v9h9M68 106v9h-9" />
      </>
    ),
  },
  {
    title: 'Arms a little out',
    detail: 'In close-fitting clothes',
    drawing: (
      <>
        <Woman transform="translate(-22 -6) scale(1.55)" />
        <path d="M23 108c-5 1-10 0-14-2.5M12.3 104.8l-3.3.7l1 3.2M57 108c5 1 10 0 14-2.5M67.7 104.8l3.3.7l-1 3.2" />
      </>
    ),
  },
  {
    title: 'Soft daylight',
    detail: 'With room for a full skirt',
    drawing: (
      <>
        <path d="M34 58C22 68 14 92 10 109c18 6 42 6 60 0C66 92 58 68 46 58" strokeDasharray="1.5 2.5" />
        <Woman transform="translate(4.8 13.5) scale(0.88)" />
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
              strokeWidth="0.55"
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
