import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { ShownLook } from '../../domain/lookbook.ts';
import { TryOnButton } from './try-on-button.tsx';

interface LookCardProps extends ComponentProps<'li'> {
  look: ShownLook;
  /** Beneath its name. */
  note?: ReactNode;
  /** Beside its name. */
  controls?: ReactNode;
  /** Its picture, 2:3. */
  children: ReactNode;
}

/** With a mouse, Try On rises over the picture; a finger can't hover, so there it stands below. */
export function LookCard({
  look,
  note,
  controls,
  children,
  className,
  ...item
}: LookCardProps): ReactElement {
  return (
    <li {...item} className={clsx('group grid grid-cols-1 grid-rows-[auto_1fr]', className)}>
      <div className="relative col-start-1 row-start-1 aspect-2/3 overflow-hidden bg-edge/25">{children}</div>
      <div className="col-start-1 row-start-2">
        {controls}
        <h3 className={clsx('headline text-2xl wrap-anywhere lg:text-[1.75rem]', !controls && 'mt-4')}>
          {look.name}
        </h3>
        <p className="mt-1.5 text-sm text-pretty wrap-anywhere text-muted">{look.line}</p>
        {note}
      </div>
      {look.gown !== null && (
        <TryOnButton
          look={look}
          className="relative col-start-1 mt-4 transition-opacity group-focus-within:opacity-100! group-hover:opacity-100! data-active:opacity-100! pointer-fine:row-start-1 pointer-fine:m-4 pointer-fine:self-end pointer-fine:opacity-0"
        />
      )}
    </li>
  );
}
