import type { SyncStatus } from '../../local/hooks/use-sync-status.ts';
import { needsStaff, pageClientId } from '../../local/tablet/tablet-state.ts';

/** A boutique's client is shown her own waiting items. The rest have others' words in them, and are only counted. */
export function withoutOtherClients(status: SyncStatus | undefined): SyncStatus | undefined {
  if (!status || !needsStaff()) return status;
  const items = status.items.filter(({ clientId }) => clientId !== null && clientId === pageClientId());
  const refused = items.filter(({ refusal }) => refusal !== null).length;
  return { ...status, items, refused, waiting: status.waiting - status.refused + refused };
}
