import type { ReactElement } from 'react';

/** The right half of a woman standing with her arms a little out, from crown to inner leg, about x = 0. */
const HALF =
  'M0 8c3.6 0 5.6 2.8 5.6 6.4c0 3-1.2 5.4-2.8 6.8v3.2c2.6 1.8 7.4 1.8 9.4 4.6c1.8 2.6 2.6 9 4.2 14.6c1.6 4.4 3.8 10.4 5.2 15.6c1.4 2.4 2.6 7 .8 7.6c-2 .6-3.8-4-4-6.6c-2-4.6-4.6-9.6-6.2-14.4c-.8-2.6-1.8-5.6-2.6-8c-.2 3.6-1.6 6.8-1.6 10.2c0 4.4 3.8 8 3.8 14.6c0 7-2.4 13.4-3 20.4c.6 7-1.6 15.4-2.2 22c.6 2.6 2.6 4.6 1.6 6c-1.2 1-5 1-5.8 0c-.6-1.4.2-4 0-6c-.2-7-1-14.4-.6-22c-.2-6-1.2-12.4-1.8-19';

/** Where to stand. It keeps its shape, centred, in a picture of any proportions. */
export function PoseOutline(): ReactElement {
  const figure = (
    <>
      <path d={HALF} />
      <path d={HALF} transform="scale(-1 1)" />
    </>
  );
  return (
    <svg
      aria-hidden="true"
      viewBox="-30 0 60 120"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="absolute inset-0 size-full fill-none"
    >
      <g strokeWidth="0.9" className="stroke-ink/40">
        {figure}
      </g>
      <g strokeWidth="0.4" className="stroke-card">
        {figure}
      </g>
    </svg>
  );
}
