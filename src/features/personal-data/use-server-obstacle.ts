import { useSession } from '../../local/hooks/use-session.ts';
import { useOnline } from '../../ui/use-online.ts';

/** Why something that only the server can do must wait, if it must. */
export function useServerObstacle(): string | undefined {
  const online = useOnline();
  const { status } = useSession();
  if (!online) return 'This needs a connection.';
  return status === 'signed-in' ? undefined : 'Please sign in again first.';
}
