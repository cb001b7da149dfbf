import { Link } from '@tanstack/react-router';
import { createContext, type ReactElement, use } from 'react';
import { DEFAULT_SITE_SETTINGS } from '../domain/site-settings.ts';

/** The shell gives it the operator's. */
export const BrandName = createContext(DEFAULT_SITE_SETTINGS.brand.name);

export function Wordmark(): ReactElement {
  const name = use(BrandName);
  return (
    <Link
      to="/"
      aria-label={`${name} home`}
      className="inline-flex min-h-11 min-w-0 items-center font-display text-[1.625rem] tracking-[0.24em] uppercase"
    >
      <span className="truncate">{name}</span>
    </Link>
  );
}
