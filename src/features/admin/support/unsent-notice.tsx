import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useLatest } from '../../../local/hooks/use-latest.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useReplyQueue } from './live-threads.tsx';

/** Signing out erases replies that are still on this device, so they are never out of sight. */
export function UnsentNotice(): ReactElement | null {
  const replies = useLatest(useReplyQueue()?.replies) ?? [];
  const [first] = replies;
  if (!first) return null;
  return (
    <Notice tone="note" className="mt-6">
      {replies.length === 1 ? 'A reply has' : `${replies.length} replies have`} not been sent yet. Stay signed
      in until then.{' '}
      <Link to="/admin/support" search={{ open: first.threadId }} className={buttonClass('link')}>
        Open the conversation
      </Link>
    </Notice>
  );
}
