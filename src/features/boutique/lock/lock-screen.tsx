import { Link, useRouter } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import type { PinHash } from '../../../domain/boutique/pin.ts';
import { replacePin } from '../../../local/api/shop-pin-api.ts';
import { forgetGuesses } from '../../../local/tablet/pin-guesses.ts';
import type { ShopProfile } from '../../../local/tablet/shop-profile.ts';
import { getTablet } from '../../../local/tablet/tablet-state.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { PasswordField } from '../../../workbench/forms/password-field.tsx';
import type { FormFields } from '../../../workbench/forms/request-form.tsx';
import { isForSigningIn, isOpenToClients, viewOf } from '../view-of.ts';
import { LockLayout } from './lock-layout.tsx';
import { NewPinForm } from './new-pin-form.tsx';
import { PinPad } from './pin-pad.tsx';
import { setAccess } from './use-idle-lock.ts';

const WORDS = {
  locked: { title: 'Welcome', lead: 'This tablet is locked. A member of staff will open it for you.' },
  'staff-only': { title: 'For staff', lead: 'Please hand the tablet to a member of staff.' },
};

export function LockScreen({ shop, view }: { shop: ShopProfile; view: keyof typeof WORDS }): ReactElement {
  const router = useRouter();
  const [isForgotten, setForgotten] = useState(false);

  async function unlock(): Promise<void> {
    const { pathname } = router.state.location;
    // With no client, staff begin at the list, wherever opening the app or signing in has left them.
    if (
      getTablet().clientId === null &&
      (pathname === '/' || isOpenToClients(pathname) || isForSigningIn(pathname))
    ) {
      await router.navigate({ to: '/boutique', replace: true });
    }
    const isHerPage = viewOf({ ...getTablet(), access: 'staff' }, pathname) === 'hand-back';
    setAccess(isHerPage ? 'client' : 'staff');
  }

  async function replace(pin: PinHash, { password = '' }: FormFields): Promise<void> {
    await replacePin(shop.accountId, pin, password);
    forgetGuesses();
    await unlock();
  }

  if (isForgotten) {
    return (
      <LockLayout
        shopName={shop.name}
        title="Choose a new PIN"
        lead="This needs a connection and the password of the shop's account. Without the password, ask the house to reset the PIN."
      >
        <NewPinForm onChosen={replace}>
          {/* As a new password, so that the browser fills in none that it has saved. */}
          <PasswordField label="Account password" name="password" autoComplete="new-password" />
        </NewPinForm>
        <Button look="link" onClick={() => setForgotten(false)} className="mt-3">
          Back to the PIN
        </Button>
      </LockLayout>
    );
  }
  return (
    <LockLayout shopName={shop.name} {...WORDS[view]}>
      {shop.pin && <PinPad pin={shop.pin} onRight={unlock} />}
      <div className="mt-4 flex flex-row-reverse justify-between">
        <Button look="link" onClick={() => setForgotten(true)}>
          Forgotten PIN
        </Button>
        {view === 'staff-only' && (
          <Link to="/design" replace className={buttonClass('link')}>
            Back to the studio
          </Link>
        )}
      </div>
    </LockLayout>
  );
}
