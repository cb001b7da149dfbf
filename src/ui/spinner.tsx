import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';

export function Spinner(): ReactElement {
  return <LoaderCircle aria-hidden className="size-4 shrink-0 animate-spin" />;
}

/** Fills the page while its code or data arrives. It fades in late, so a quick load shows nothing. */
export function PageLoading(): ReactElement {
  return (
    <p
      role="status"
      className="eyebrow flex flex-1 animate-appear items-center justify-center gap-3 py-32 text-muted [animation-delay:300ms]"
    >
      <Spinner /> Loading
    </p>
  );
}
