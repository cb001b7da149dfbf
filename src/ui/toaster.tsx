import type { ReactElement } from 'react';
import { Toaster as Sonner } from 'sonner';

export function Toaster(): ReactElement {
  return (
    <Sonner
      position="top-center"
      offset={6}
      mobileOffset={{ top: 62 }}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast:
            'on-dark flex w-full items-center gap-3 bg-ink px-5 py-3 font-sans text-sm shadow-xl shadow-ink/20',
          description: 'mt-0.5 text-paper/80',
          content: 'grow',
          cancelButton: 'eyebrow -my-2 min-h-11 shrink-0',
          actionButton: 'eyebrow -my-2 min-h-11 shrink-0 text-gilt',
        },
      }}
    />
  );
}
