import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';

export const BRAND_NAME = 'Toile';

export function Wordmark(): ReactElement {
  return (
    <Link
      to="/"
      aria-label={`${BRAND_NAME} home`}
      className="inline-flex min-h-11 items-center font-display text-[1.625rem] tracking-[0.24em] uppercase"
    >
      {BRAND_NAME}
    </Link>
  );
}
