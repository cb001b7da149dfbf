import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface RoundButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  label: string;
  icon: LucideIcon;
}

/** An icon on a disc of paper, which shows over any picture. */
export function RoundButton({ label, icon: Icon, className, ...props }: RoundButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        'grid size-11 shrink-0 touch-manipulation place-items-center rounded-full border border-edge bg-card text-ink transition-colors not-disabled:hover:bg-gilt disabled:opacity-45',
        className,
      )}
      {...props}
    >
      <Icon aria-hidden strokeWidth={1.5} className="size-4.5" />
    </button>
  );
}
