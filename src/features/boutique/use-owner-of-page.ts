import { useLocation } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import { useLatest } from '../../local/hooks/use-latest.ts';
import { useShop, useTablet } from '../../local/hooks/use-shop.ts';
import { changeClient } from '../../local/tablet/change-client.ts';

const QUOTE_OR_ORDER = /^\/dashboard\/(?:quotes|orders)\/([\w-]+)/;

/** Mail from the house links straight to a quote or an order, which opens only on its own client's store. */
export function useOwnerOfPage(): void {
  const shop = useShop();
  const { access, clientId } = useTablet();
  const href = useLocation({ select: (location) => location.href });
  const id = access === 'staff' ? QUOTE_OR_ORDER.exec(href)?.[1] : undefined;
  const owner = useLatest(useMemo(() => (id ? shop?.watchOwnerOf(id) : undefined), [shop, id]));
  useEffect(() => {
    if (owner !== undefined && owner !== clientId) void changeClient({ clientId: owner }, href);
  }, [owner, clientId, href]);
}
