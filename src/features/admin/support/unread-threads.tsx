import type { ReactElement } from 'react';
import { UnreadBadge } from '../../../workbench/messages/unread-badge.tsx';
import { useThreadCounts } from './live-threads.tsx';

export function UnreadThreads(): ReactElement {
  return <UnreadBadge count={useThreadCounts()?.unread ?? 0} />;
}
