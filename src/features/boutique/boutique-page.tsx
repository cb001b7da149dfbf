import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useShop } from '../../local/hooks/use-shop.ts';
import type { ShopStore } from '../../local/store/shop-store.ts';
import { shopProfile } from '../../local/tablet/shop-profile.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';

/** A page that only a boutique has. Anyone else is told how to become one. */
export function BoutiquePage({ children }: { children: (shop: ShopStore) => ReactNode }): ReactElement {
  const { status, account } = useSession();
  const shop = useShop();
  if (status === 'loading' || !shop) return <PageLoading />;
  if (account?.role === 'boutique' && shopProfile.get()?.isOpen) {
    return <div className="page flex flex-1 flex-col pb-16 print:p-0">{children(shop)}</div>;
  }
  const actions = (
    <>
      <Link to="/collaborate" className={buttonClass('solid')}>
        Apply as a boutique
      </Link>
      {!account && (
        <Link to="/auth" search={{ redirect: '/boutique' }} className={buttonClass('outline')}>
          Sign in
        </Link>
      )}
    </>
  );
  return (
    <MessagePage title="For Boutiques" actions={actions}>
      An approved shop holds its appointments here, on a tablet that its clients share.
    </MessagePage>
  );
}
