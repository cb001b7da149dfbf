import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { Design } from '../../domain/documents/design.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { buttonClass } from '../../ui/button.tsx';
import { QuoteDialog } from './quote-dialog.tsx';

interface QuoteLinkProps {
  design: Design;
  /** In place of "Get Quote", whatever her plan. */
  label?: string;
  /** In place of the solid button's look. */
  className?: string;
}

function askToSubscribe(): void {
  toast('Upgrade Required', { description: 'Subscribe to request custom quotes from our designers' });
}

export function QuoteLink({
  design,
  label,
  className = buttonClass('solid'),
}: QuoteLinkProps): ReactElement | null {
  const store = useStore();
  const { hasQuotes, isShop, ready } = useAllowance();
  const [asking, setAsking] = useState(false);

  if (isShop && !hasQuotes) return null;
  if (ready && !hasQuotes) {
    return (
      <Link to="/pricing" onClick={askToSubscribe} className={className}>
        {label ?? 'Get Quote (Upgrade Required)'}
      </Link>
    );
  }
  return (
    <>
      <button type="button" disabled={!ready} onClick={() => setAsking(true)} className={className}>
        {label ?? 'Get Quote'}
      </button>
      {asking && store && <QuoteDialog store={store} design={design} onClose={() => setAsking(false)} />}
    </>
  );
}
