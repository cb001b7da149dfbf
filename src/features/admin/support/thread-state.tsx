import { type ReactElement, useEffect, useState } from 'react';
import type { StaffThread } from '../../../domain/api/admin-threads.ts';
import { countOf } from '../../../ui/format.ts';
import { Badge } from '../../../workbench/admin/cells.tsx';

const MINUTE_MS = 60_000;

function lengthOf(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return 'under a minute';
  if (minutes < 60) return countOf(minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? countOf(hours, 'hour') : countOf(Math.floor(hours / 24), 'day');
}

export function ThreadState({ thread }: { thread: StaffThread }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  const { status, waitingSince } = thread;
  if (waitingSince === null) return <Badge>{status === 'closed' ? 'Closed' : 'Answered'}</Badge>;
  return <Badge tone="notable">{`Waiting ${lengthOf(now - waitingSince)}`}</Badge>;
}
