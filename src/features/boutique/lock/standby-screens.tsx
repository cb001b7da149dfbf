import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useStore } from '../../../local/hooks/use-store.ts';
import { shopProfile } from '../../../local/tablet/shop-profile.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { useOnline } from '../../../ui/use-online.ts';
import { LockLayout } from './lock-layout.tsx';
import { setAccess } from './use-idle-lock.ts';

export function WaitingForShop(): ReactElement {
  // A store that won't open is reported, rather than waited for.
  useStore();
  const lead = useOnline()
    ? "Fetching the shop's details."
    : 'This tablet must be online once, to fetch the details of the shop.';
  return <LockLayout shopName="" title="One moment" lead={lead} />;
}

export function WithStaffScreen({ shopName }: { shopName: string }): ReactElement {
  return (
    <LockLayout
      shopName={shopName}
      title="Her appointment is paused"
      lead="Staff have unlocked the tablet in another tab."
    >
      <Button onClick={() => setAccess('client')} className="w-full">
        Hand back to her
      </Button>
    </LockLayout>
  );
}

export function SignedOutScreen(): ReactElement {
  return (
    <LockLayout
      shopName={shopProfile.get()?.name ?? ''}
      title="This tablet is signed out"
      lead="Sign in with the shop's account to open it again. Work that had not synced is kept until then."
    >
      <Link
        to="/auth"
        search={{ reason: 'session_expired', returnTo: '/boutique' }}
        className={buttonClass('solid', 'w-full')}
      >
        Sign in
      </Link>
    </LockLayout>
  );
}
