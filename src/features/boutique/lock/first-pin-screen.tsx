import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { PinHash } from '../../../domain/boutique/pin.ts';
import { useShop } from '../../../local/hooks/use-shop.ts';
import type { ShopProfile } from '../../../local/tablet/shop-profile.ts';
import { LockLayout } from './lock-layout.tsx';
import { NewPinForm } from './new-pin-form.tsx';
import { setAccess } from './use-idle-lock.ts';

export function FirstPinScreen({ shop }: { shop: ShopProfile }): ReactElement {
  const store = useShop();
  const navigate = useNavigate();

  async function save(pin: PinHash): Promise<void> {
    await navigate({ to: '/boutique', replace: true });
    setAccess('staff');
    await store?.setPin(pin, null);
  }

  return (
    <LockLayout
      shopName={shop.name}
      title="Choose a staff PIN"
      lead="Staff need it to open the client list or leave an appointment, so each client sees only what is hers."
    >
      {store && <NewPinForm onChosen={save} />}
    </LockLayout>
  );
}
