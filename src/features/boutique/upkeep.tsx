import { useLocation } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import { plainPath } from '../../domain/metadata/pages.ts';
import { useLatest } from '../../local/hooks/use-latest.ts';
import { usePriceBook } from '../../local/hooks/use-price-book.ts';
import { useClient, useShop, useTablet } from '../../local/hooks/use-shop.ts';
import { keepStudioOffline } from '../../local/offline/offline-studio.ts';
import { signal } from '../../local/offline/signal.ts';
import { keepOnlyRecordsOf } from '../../local/saved/saved-record.ts';
import { changeClient } from '../../local/tablet/change-client.ts';
import { getTablet } from '../../local/tablet/tablet-state.ts';
import { useOwnerOfPage } from './use-owner-of-page.ts';

/** How many pictures of absent clients are still here, because the server has yet to take them. */
export const waitingPictures = signal(0);

/** What a tablet does by itself, locked or not. */
export function Upkeep(): null {
  // The Wi-Fi may not last until the first client needs these.
  useEffect(keepStudioOffline, []);
  usePriceBook();
  useReleasingPictures();
  useForgettingDeletedClients();
  useOwnerOfPage();
  return null;
}

function useReleasingPictures(): void {
  const shop = useShop();
  const { access, clientId, appointment } = useTablet();
  const isOnList = useLocation({ select: ({ pathname }) => plainPath(pathname) === '/boutique' });
  const inAppointment = appointment?.clientId;
  const onShow = access === 'locked' || isOnList ? null : clientId;
  const waiting = useLatest(
    useMemo(() => {
      const clientIds = [inAppointment ?? [], onShow ?? []].flat();
      return shop?.releasePictures({ clientIds, since: performance.timeOrigin });
    }, [shop, inAppointment, onShow]),
  );
  useEffect(() => {
    if (waiting !== undefined) waitingPictures.set(waiting);
  }, [waiting]);
}

function useForgettingDeletedClients(): void {
  const shop = useShop();
  const { clientId } = useTablet();
  const isGone = useClient() === null && clientId !== null;
  const clients = useLatest(useMemo(() => shop?.watchClients(), [shop]));

  useEffect(() => {
    if (clients) void keepOnlyRecordsOf(clients.map(({ id }) => id));
  }, [clients]);

  useEffect(() => {
    if (!isGone) return;
    const tablet = getTablet();
    const appointment = tablet.appointment?.clientId === tablet.clientId ? null : tablet.appointment;
    const access = tablet.access === 'staff' ? 'staff' : 'locked';
    void changeClient({ clientId: null, appointment, access }, '/boutique');
  }, [isGone]);
}
