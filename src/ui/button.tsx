import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { Spinner } from './spinner.tsx';

const BOXED = 'eyebrow min-h-12 justify-center border px-7 py-2 text-center';

const LOOKS = {
  solid: `${BOXED} border-ink bg-ink text-paper not-disabled:hover:border-accent not-disabled:hover:bg-accent`,
  outline: `${BOXED} border-edge text-ink not-disabled:hover:border-ink not-disabled:hover:bg-card`,
  light: `${BOXED} border-paper bg-paper text-ink not-disabled:hover:border-gilt not-disabled:hover:bg-gilt`,
  link: 'min-h-11 text-left text-sm underline decoration-edge underline-offset-[6px] not-disabled:hover:decoration-current',
} as const;

export type ButtonLook = keyof typeof LOOKS;

/** For a link that should look like a button. */
export function buttonClass(look: ButtonLook, className?: string): string {
  return clsx(
    'inline-flex items-center gap-2.5 transition-colors disabled:cursor-not-allowed disabled:opacity-45 [&>svg]:size-4 [&>svg]:shrink-0',
    LOOKS[look],
    className,
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  look?: ButtonLook;
  busy?: boolean;
}

export function Button({
  look = 'solid',
  busy = false,
  disabled,
  className,
  children,
  ...props
}: ButtonProps): ReactElement {
  return (
    <button type="button" disabled={disabled || busy} className={buttonClass(look, className)} {...props}>
      {busy && <Spinner />}
      {children}
    </button>
  );
}
