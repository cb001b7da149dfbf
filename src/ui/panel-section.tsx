import { type ReactElement, type ReactNode, useId } from 'react';

export function PanelSection({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="mt-6 border-t border-rule pt-5 text-sm leading-relaxed">
      <h3 id={id} className="eyebrow mb-2.5 text-accent">
        {title}
      </h3>
      {children}
    </section>
  );
}
