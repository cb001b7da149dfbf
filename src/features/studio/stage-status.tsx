import type { ReactElement } from 'react';
import { Spinner } from '../../ui/spinner.tsx';

/** Says what is being done to the picture it lies on. */
export function StageStatus({ children }: { children: string }): ReactElement {
  return (
    <p
      role="status"
      className="inset-x-0 bottom-4 mx-auto flex w-fit animate-appear items-center gap-2.5 rounded-full bg-paper px-4 py-2.5 text-xs shadow-lg shadow-ink/10"
    >
      <Spinner /> {children}
    </p>
  );
}
