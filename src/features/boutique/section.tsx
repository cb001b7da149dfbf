import { type ReactElement, type ReactNode, useId } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="border-t border-rule pt-6">
      <h2 id={id} className="headline mb-4 text-3xl">
        {title}
      </h2>
      {children}
    </section>
  );
}
