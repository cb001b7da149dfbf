import { useMemo, useSyncExternalStore } from 'react';
import type { Appointment, Client } from '../../domain/boutique/client.ts';
import { ShopStore } from '../store/shop-store.ts';
import { getTablet, onTabletChange, type TabletState } from '../tablet/tablet-state.ts';
import { useLatest } from './use-latest.ts';
import { useOpened } from './use-store.ts';

export function useTablet(): TabletState {
  return useSyncExternalStore(onTabletChange, getTablet);
}

export function useShop(): ShopStore | undefined {
  const workspace = useOpened()?.workspace;
  return useMemo(() => workspace && new ShopStore(workspace), [workspace]);
}

/** The client whom this page serves. Null if it serves none, or she has been deleted. */
export function useClient(): Client | null | undefined {
  const shop = useShop();
  const { clientId } = useTablet();
  return useLatest(useMemo(() => shop?.clients.watch(clientId ?? ''), [shop, clientId]));
}

/** Every client's, latest first. */
export function useAppointments(): Appointment[] | undefined {
  const shop = useShop();
  return useLatest(useMemo(() => shop?.appointments.watchList(), [shop]));
}
