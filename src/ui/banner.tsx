import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

/** For a link or button inside a banner. */
export const BANNER_ACTION = 'flex min-h-11 shrink-0 items-center underline underline-offset-4';

/** A line above the bar, on every page. */
export function Banner({ alarming, children }: { alarming?: boolean; children: ReactNode }): ReactElement {
  return (
    <div
      className={clsx(
        'on-dark flex flex-wrap items-center justify-center gap-x-5 px-5 text-xs leading-relaxed [&>p]:py-2',
        alarming ? 'bg-alert' : 'bg-ink',
      )}
    >
      {children}
    </div>
  );
}
