import { CatchBoundary, useLocation, useRouter } from '@tanstack/react-router';
import { clsx } from 'clsx';
import {
  CloudCheck,
  KeyRound,
  type LucideIcon,
  MonitorSmartphone,
  RefreshCw,
  TriangleAlert,
} from 'lucide-react';
import { lazy, type ReactElement, type ReactNode, Suspense, useCallback, useState } from 'react';
import { useConflicts } from '../../local/hooks/use-conflicts.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { type SyncStatus, useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import type { SyncState } from '../../local/sync/sync-state.ts';
import { useConflictToasts } from './use-conflict-toasts.ts';
import { withoutOtherClients } from './without-other-clients.ts';

const SyncPanel = lazy(async () => ({ default: (await import('./sync-panel.tsx')).SyncPanel }));

const LOOKS: Record<SyncState, { label: string; Icon: LucideIcon }> = {
  'not-saved': { label: 'Not saved', Icon: TriangleAlert },
  'on-device': { label: 'Saved on this device', Icon: MonitorSmartphone },
  syncing: { label: 'Syncing', Icon: RefreshCw },
  synced: { label: 'Synced', Icon: CloudCheck },
  'needs-sign-in': { label: 'Needs sign-in', Icon: KeyRound },
};

function labelOf({ state, waiting, refused }: SyncStatus): string {
  const { label } = LOOKS[state];
  return state === 'syncing' && waiting > refused ? `${label} ${waiting - refused}` : label;
}

interface SyncIndicatorProps {
  /** The link that renews an expired session. */
  logIn: ReactNode;
  /** Further sections for the panel. */
  children: ReactNode;
}

export function SyncIndicator(props: SyncIndicatorProps): ReactElement | null {
  const { account } = useSession();
  const pathname = useLocation({ select: (location) => location.pathname });
  // A visitor who is only reading has no work, and no database should be opened for her.
  if (!account && !pathname.startsWith('/design')) return null;
  return (
    // If the store won't open, the banner says why, and pages that don't need it still show.
    <CatchBoundary getResetKey={() => `${account?.id} ${pathname}`} errorComponent={() => null}>
      <Indicator key={`${account?.id}`} {...props} />
    </CatchBoundary>
  );
}

function Indicator({ logIn, children }: SyncIndicatorProps): ReactElement | null {
  const status = withoutOtherClients(useSyncStatus());
  const conflicts = useConflicts();
  const pathname = useLocation({ select: (location) => location.pathname });
  const router = useRouter();
  // Following a link in the panel closes it.
  const [openOn, setOpenOn] = useState<string | null>(null);
  if (openOn !== null && openOn !== pathname) setOpenOn(null);
  const open = useCallback(() => setOpenOn(router.state.location.pathname), [router]);
  useConflictToasts(conflicts, openOn !== null, open);
  if (!status) return null;

  const { Icon } = LOOKS[status.state];
  const toReview = status.refused + (conflicts?.length ?? 0);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={open}
        // As wide as its usual labels, so that the links beside it stay still while she types.
        className="flex min-h-11 min-w-11 items-center justify-end gap-2 px-2 text-xs whitespace-nowrap underline-offset-4 hover:underline xl:min-w-26"
      >
        <span className="relative">
          <Icon
            aria-hidden
            strokeWidth={1.4}
            className={clsx('size-4', status.state === 'syncing' && 'animate-breathe')}
          />
          {toReview > 0 && (
            <span className="absolute -top-1 -right-1 size-2 rounded-full bg-alert ring-1 ring-paper" />
          )}
        </span>
        <span className="max-[23rem]:sr-only lg:max-xl:sr-only">{labelOf(status)}</span>
        {toReview > 0 && <span className="sr-only">, {toReview} to review</span>}
      </button>
      {openOn !== null && (
        <Suspense>
          <SyncPanel
            status={status}
            conflicts={conflicts ?? []}
            logIn={logIn}
            onClose={() => setOpenOn(null)}
          >
            {children}
          </SyncPanel>
        </Suspense>
      )}
    </>
  );
}
