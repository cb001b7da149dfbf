import type { ReactElement } from 'react';
import { Toaster as Sonner } from 'sonner';
import { useIsPhone } from './use-media-query.ts';

export function Toaster(): ReactElement {
  return (
    <Sonner
      // At the foot of a phone's screen it would cover the progress bar.
      position={useIsPhone() ? 'top-center' : 'bottom-right'}
      mobileOffset={{ top: 'calc(62px + var(--announcement) + env(safe-area-inset-top))' }}
      // Folded into a pile, a taller one's words would show beneath a shorter one.
      expand
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'on-dark pointer-events-auto flex w-full items-center gap-3 bg-ink px-5 py-3 font-sans text-sm shadow-xl shadow-ink/20',
          description: 'mt-0.5 text-paper/80',
          content: 'grow',
          cancelButton: 'eyebrow -my-2 min-h-11 shrink-0',
          actionButton: 'eyebrow -my-2 min-h-11 shrink-0 text-gilt',
        },
      }}
    />
  );
}
