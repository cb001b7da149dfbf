import { type ReactElement, type ReactNode, useId } from 'react';
import { Button } from '../../ui/button.tsx';

export function SettingsSection({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="mt-12 max-w-2xl border-t border-rule pt-8">
      <h2 id={id} className="headline mb-3 text-3xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

export function NeedsConnection({ what, onRetry }: { what: string; onRetry: () => void }): ReactElement {
  return (
    <p className="flex flex-wrap items-center gap-x-4 text-sm">
      To {what}, you need to be connected and signed in.
      <Button look="link" onClick={onRetry}>
        Check again
      </Button>
    </p>
  );
}
