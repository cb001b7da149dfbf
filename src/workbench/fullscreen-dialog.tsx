import { clsx } from 'clsx';
import { Dialog } from 'radix-ui';
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef } from 'react';

interface FullscreenDialogProps {
  className: string;
  onClose: () => void;
  /** Keys pressed in it, but not in a menu or dialog that it has opened. */
  onKey?: (event: KeyboardEvent) => void;
  /** One of them must be Radix's `Dialog.Title`. */
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function FullscreenDialog({
  className,
  onClose,
  onKey,
  children,
}: FullscreenDialogProps): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  const opener = useRef(document.activeElement);

  function takeKey(event: KeyboardEvent): void {
    const isOwn =
      event.target instanceof Element &&
      event.target.closest('[role=dialog], [role=menu]') === event.currentTarget;
    if (isOwn && !event.defaultPrevented) onKey?.(event);
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* The overlay is what holds the page behind still. */}
        <Dialog.Overlay />
        <Dialog.Content
          ref={content}
          aria-describedby={undefined}
          onKeyDown={takeKey}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            content.current?.focus();
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          // Only a toast can be outside it.
          onInteractOutside={(event) => event.preventDefault()}
          className={clsx('fixed inset-0 z-50 pt-[env(safe-area-inset-top)] outline-none', className)}
        >
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
