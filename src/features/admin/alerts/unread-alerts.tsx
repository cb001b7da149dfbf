import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { alertSchema } from '../../../domain/api/admin-alerts.ts';
import { pageSchema } from '../../../domain/api/admin-list.ts';
import { readAsStaff } from '../../../local/api/admin-api.ts';
import { UnreadBadge } from '../../../workbench/messages/unread-badge.tsx';

/** The badge counts no further than a hundred. */
const PATH = '/alerts?show=unread&limit=100';
const POLL_MS = 60_000;

export function UnreadAlerts(): ReactElement {
  // It is read again on each screen, so that it agrees with what the screen shows.
  const screen = useLocation({ select: ({ pathname }) => pathname });
  const { data } = useQuery({
    queryKey: [PATH, screen],
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: () => readAsStaff(PATH, pageSchema(alertSchema)),
    refetchInterval: POLL_MS,
  });
  return <UnreadBadge count={data?.rows.length ?? 0} />;
}
