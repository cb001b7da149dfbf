import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useAllowance } from '../../../local/hooks/use-allowance.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';

/** Stands in for the send button, with both ways forward. */
export function PremiumNotice({
  objection,
  designId,
}: {
  objection: string;
  designId: string;
}): ReactElement {
  const { isShop } = useAllowance();
  const actions = (
    <>
      {!isShop && (
        <Link to="/dashboard/billing" search={{ upgrade: 'premium_19_90' }} className={buttonClass('solid')}>
          Upgrade to Premium
        </Link>
      )}
      <Link to="/design-results" search={{ design: designId }} className={buttonClass('outline')}>
        Choose another fabric
      </Link>
    </>
  );
  return (
    <Notice tone="note" title="This gown needs Premium" actions={actions}>
      {objection} What you have typed here is kept.
    </Notice>
  );
}
