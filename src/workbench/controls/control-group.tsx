import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface ControlGroupProps {
  title: string;
  /** About the option now chosen. */
  note?: string;
  /** Colours need less room than pictures. */
  small?: boolean;
  children: ReactNode;
}

export function ControlGroup({ title, note, small, children }: ControlGroupProps): ReactElement {
  return (
    <fieldset>
      <legend className="eyebrow mb-2.5 text-accent">{title}</legend>
      <div
        className={clsx(
          'grid gap-x-2.5 gap-y-3',
          small
            ? 'grid-cols-[repeat(auto-fill,minmax(3.75rem,1fr))] *:text-[0.6875rem]'
            : 'grid-cols-[repeat(auto-fill,minmax(4.875rem,1fr))]',
        )}
      >
        {children}
      </div>
      {note && <p className="mt-2.5 text-xs text-muted">{note}</p>}
    </fieldset>
  );
}
