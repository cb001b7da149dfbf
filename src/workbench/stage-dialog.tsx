import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { FullscreenDialog } from './fullscreen-dialog.tsx';

interface StageDialogProps {
  title: string;
  /** For a screen reader. */
  description: string;
  dark?: boolean;
  onClose: () => void;
  /** Laid out as a column beneath the title. */
  children: ReactNode;
}

/** A titled dialog for work that needs the whole screen. Open for as long as it is rendered. */
export function StageDialog({ title, description, dark, onClose, children }: StageDialogProps): ReactElement {
  return (
    <FullscreenDialog
      onClose={onClose}
      className={clsx(
        'flex animate-appear flex-col overflow-y-auto overscroll-contain pb-safe [animation-duration:200ms]',
        dark ? 'on-dark bg-ink' : 'bg-paper',
      )}
    >
      <div className="flex h-bar shrink-0 items-center justify-between pr-2 pl-5 lg:h-18 lg:pr-5 lg:pl-8">
        <Dialog.Title className="headline text-2xl lg:text-3xl">{title}</Dialog.Title>
        <p className="sr-only">{description}</p>
        <Dialog.Close aria-label="Close" className="grid size-11 place-items-center">
          <X aria-hidden strokeWidth={1.4} className="size-5" />
        </Dialog.Close>
      </div>
      {children}
    </FullscreenDialog>
  );
}
