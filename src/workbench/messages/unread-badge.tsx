import type { ReactElement } from 'react';

/** Goes after the name of what has unread messages. */
export function UnreadBadge({ count }: { count: number }): ReactElement | null {
  if (count <= 0) return null;
  return (
    <span className="relative ml-2 inline-grid h-5 min-w-5 shrink-0 place-items-center rounded-full bg-accent px-1.5 align-middle font-sans text-xs font-medium tracking-normal text-paper tabular-nums">
      <span aria-hidden>{count > 99 ? '99+' : count}</span>
      <span className="sr-only">{`, ${count} unread`}</span>
    </span>
  );
}
