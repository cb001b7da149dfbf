import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Design } from '../../domain/documents/design.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { buttonClass } from '../../ui/button.tsx';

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
  const navigate = useNavigate();
  const { hasQuotes, isShop, ready } = useAllowance();

  if (isShop && !hasQuotes) return null;
  if (ready && !hasQuotes) {
    return (
      <Link to="/pricing" onClick={askToSubscribe} className={className}>
        {label ?? 'Get Quote (Upgrade Required)'}
      </Link>
    );
  }
  const ask = (): Promise<void> => navigate({ to: '/dashboard/quotes/new', search: { design: design.id } });
  return (
    <button type="button" disabled={!ready} onClick={ask} className={className}>
      {label ?? 'Get Quote'}
    </button>
  );
}
