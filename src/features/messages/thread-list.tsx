import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { TOPIC_LABELS } from '../../domain/messages/thread.ts';
import type { HerThread } from '../../local/store/threads.ts';
import { day } from '../../ui/format.ts';
import { UnreadBadge } from '../../workbench/messages/unread-badge.tsx';

export function ThreadList({ threads }: { threads: HerThread[] }): ReactElement {
  return (
    <ul aria-label="Conversations" className="max-w-3xl border-t border-rule">
      {threads.map(({ id, topic, subject, preview, status, unread, movedAt }) => (
        <li key={id} className="border-b border-rule">
          <Link to="/dashboard/support" search={{ thread: id }} className="block py-5 hover:bg-card md:px-3">
            <span className="flex items-center justify-between gap-4">
              <span className="headline min-w-0 text-2xl wrap-anywhere">{subject}</span>
              <UnreadBadge count={unread} />
            </span>
            <span className={clsx('mt-1 block truncate text-sm', unread > 0 ? 'font-medium' : 'text-muted')}>
              {preview}
            </span>
            <span className="mt-2 block text-xs text-muted">
              {[
                subject !== TOPIC_LABELS[topic] && TOPIC_LABELS[topic],
                movedAt === null ? 'Not sent yet' : day.format(movedAt),
                status === 'closed' && 'Closed',
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
