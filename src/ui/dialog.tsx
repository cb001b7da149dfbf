import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as RadixDialog } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';

const FROM_BELOW = 'inset-x-0 bottom-0 max-h-[88svh] pb-safe';

const PLACES = {
  centre: `${FROM_BELOW} md:inset-0 md:m-auto md:h-fit md:max-w-lg`,
  wide: `${FROM_BELOW} md:inset-0 md:m-auto md:h-fit md:w-[min(54rem,100%-3rem)]`,
  side: `${FROM_BELOW} md:inset-y-0 md:left-auto md:max-h-none md:w-[28rem]`,
} as const;

interface DialogProps {
  title: string;
  /** Read out with the title. */
  description: ReactNode;
  /** On a phone, each is a sheet from below. */
  place?: keyof typeof PLACES;
  onClose: () => void;
  children?: ReactNode;
  actions?: ReactNode;
}

/** A menu's item is gone by the time the dialog closes, so its menu's button stands for it. */
function findOpener(): Element | null {
  const buttonId = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return buttonId ? document.getElementById(buttonId) : document.activeElement;
}

function isInToast(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-sonner-toaster]') !== null;
}

/** Open for as long as it is rendered. A child marked `data-autofocus` takes the keyboard. */
export function Dialog({
  title,
  description,
  place = 'centre',
  onClose,
  children,
  actions,
}: DialogProps): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(findOpener);
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className="fixed inset-0 z-50 animate-appear bg-ink/45 [animation-duration:200ms]" />
        <RadixDialog.Content
          ref={content}
          // It may open while she is typing, and her next space must not press a button.
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            (content.current?.querySelector<HTMLElement>('[data-autofocus]') ?? content.current)?.focus();
          }}
          // A toast's button, such as Undo, is no reason to close.
          onInteractOutside={(event) => isInToast(event.target) && event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          className={clsx(
            'fixed z-50 animate-rise overflow-y-auto overscroll-contain bg-paper shadow-2xl shadow-ink/30 outline-none [animation-duration:250ms]',
            PLACES[place],
          )}
        >
          <div className="p-6 md:p-9">
            <RadixDialog.Title className="headline pr-10 text-3xl wrap-anywhere md:text-4xl">
              {title}
            </RadixDialog.Title>
            <RadixDialog.Description className="mt-3 text-sm leading-relaxed text-pretty wrap-anywhere text-muted">
              {description}
            </RadixDialog.Description>
            {children}
            {actions && <div className="mt-7 flex flex-wrap gap-2.5 *:grow">{actions}</div>}
          </div>
          <RadixDialog.Close
            aria-label="Close"
            className="absolute top-4 right-3 grid size-11 place-items-center md:top-8 md:right-6"
          >
            <X aria-hidden strokeWidth={1.4} className="size-5" />
          </RadixDialog.Close>
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}
