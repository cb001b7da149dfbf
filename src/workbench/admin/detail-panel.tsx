import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.tsx';

interface DetailPanelProps {
  title: string;
  description: string;
  onClose: () => void;
  children: ReactNode;
}

/** One row in full, beside its list. */
export function DetailPanel(props: DetailPanelProps): ReactElement {
  return <Dialog place="side" {...props} />;
}

/** Values by label. One that is absent is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="mt-6 border-t border-rule text-sm">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="flex items-baseline justify-between gap-6 border-b border-rule py-3">
            <dt className="eyebrow shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-right wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function PanelActions({ children }: { children: ReactNode }): ReactElement {
  return <div className="mt-7 grid gap-2.5 empty:hidden">{children}</div>;
}
