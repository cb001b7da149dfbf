import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Notice } from '../../domain/documents/notice.ts';
import { useLatest } from '../../local/hooks/use-latest.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { ownPath } from '../../local/session/auth-redirect.ts';
import { Button } from '../../ui/button.tsx';
import { day } from '../../ui/format.ts';
import { attempt } from '../../workbench/attempt.ts';

/** Those she has read fold away, to leave the page to her gowns. With none at all, nothing is shown. */
export function NoticeList(): ReactElement | null {
  const store = useStore();
  const notices = useLatest(useMemo(() => store?.notices.watchList(), [store]));
  const [showsRead, setShowsRead] = useState(false);
  if (!store || !notices?.length) return null;

  const unread = notices.filter(({ isRead }) => !isRead);
  const markRead = (ids: string[]): void => attempt(store.notices.markRead(ids));
  return (
    <section aria-labelledby="notices" className="mb-10 border-y border-rule md:mb-14">
      <div className="flex flex-wrap items-center gap-x-6 py-1.5">
        <h2 id="notices" className="eyebrow mr-auto py-3 text-accent">
          Notices ·{' '}
          <span aria-live="polite">{unread.length > 0 ? `${unread.length} unread` : 'All read'}</span>
        </h2>
        {unread.length > 0 && (
          <Button look="link" onClick={() => markRead(unread.map(({ id }) => id))}>
            Mark all read
          </Button>
        )}
        {unread.length < notices.length && (
          <Button look="link" aria-expanded={showsRead} onClick={() => setShowsRead(!showsRead)}>
            Earlier
          </Button>
        )}
      </div>
      <ul>
        {(showsRead ? notices : unread).map((notice) => (
          <NoticeRow key={notice.id} notice={notice} onOpen={() => notice.isRead || markRead([notice.id])} />
        ))}
      </ul>
    </section>
  );
}

function NoticeRow({ notice, onOpen }: { notice: Notice; onOpen(): void }): ReactElement {
  const { title, body, path, sentAt, isRead } = notice;
  const { pathname, searchParams, hash } = new URL(ownPath(path) ?? '/dashboard', location.origin);
  return (
    <li className="border-t border-rule">
      <Link
        to={pathname}
        search={Object.fromEntries(searchParams)}
        hash={hash.slice(1)}
        onClick={onOpen}
        className="group flex items-baseline gap-4 py-5"
      >
        <span className={clsx('size-2 shrink-0 -translate-y-0.5 rounded-full', !isRead && 'bg-accent')}>
          {!isRead && <span className="sr-only">Unread: </span>}
        </span>
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="block font-display text-2xl leading-tight group-hover:text-accent">{title}</span>
          <span className="mt-1.5 block max-w-2xl text-sm leading-relaxed whitespace-pre-line text-muted">
            {body}
          </span>
          <time dateTime={sentAt} className="mt-2 block text-xs text-muted">
            {day.format(new Date(sentAt))}
          </time>
        </span>
        <ArrowRight aria-hidden strokeWidth={1.4} className="size-5 shrink-0 self-center" />
      </Link>
    </li>
  );
}
