import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as RadixDialog } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef } from 'react';

interface StageDialogProps {
  title: string;
  /** Read out with the title. */
  description: string;
  dark?: boolean;
  onClose: () => void;
  /** Laid out as a column that fills the screen. */
  children: ReactNode;
}

/** A dialog for work that needs the whole screen. Open for as long as it is rendered. */
export function StageDialog({ title, description, dark, onClose, children }: StageDialogProps): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  const opener = useRef(document.activeElement);
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        {/* Unseen, but it is what stops the page behind from scrolling. */}
        <RadixDialog.Overlay />
        <RadixDialog.Content
          ref={content}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            content.current?.focus();
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          // Only a toast can lie outside it.
          onInteractOutside={(event) => event.preventDefault()}
          className={clsx(
            'fixed inset-0 z-50 flex animate-appear flex-col overflow-y-auto overscroll-contain pt-[env(safe-area-inset-top)] pb-safe outline-none [animation-duration:200ms]',
            dark ? 'on-dark bg-ink' : 'bg-paper',
          )}
        >
          <div className="flex h-bar shrink-0 items-center justify-between pr-2 pl-5 md:h-18 md:pr-5 md:pl-8">
            <RadixDialog.Title className="headline text-2xl md:text-3xl">{title}</RadixDialog.Title>
            <RadixDialog.Description className="sr-only">{description}</RadixDialog.Description>
            <RadixDialog.Close aria-label="Close" className="grid size-11 place-items-center">
              <X aria-hidden strokeWidth={1.4} className="size-5" />
            </RadixDialog.Close>
          </div>
          {children}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}
