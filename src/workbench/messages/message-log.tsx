import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Button } from '../../ui/button.tsx';
import { useInView } from '../../ui/use-in-view.ts';
import { useIsPageVisible } from '../../ui/use-is-page-visible.ts';

interface MessageLogProps {
  /** How many of the other side's messages it holds, and how many of them count as read. */
  received: number;
  read: number;
  /** Called while there are unread ones and the log is in sight. */
  onSeen: (received: number) => void;
  /** Changes with each message, and brings the end into sight. */
  lastId: string | undefined;
  /** Absent when there are no earlier messages. */
  onEarlier?: () => void;
  children: ReactNode;
}

export function MessageLog(props: MessageLogProps): ReactElement {
  const { received, read, lastId, onEarlier, children } = props;
  const log = useRef<HTMLDivElement>(null);
  const isInView = useInView(log);
  const isInSight = useIsPageVisible() && isInView;
  const onSeen = useEffectEvent(props.onSeen);

  useEffect(() => {
    if (isInSight && received > read) onSeen(received);
  }, [isInSight, received, read]);

  useEffect(() => {
    // The column is reversed, so 0 is its end, and stays so while pictures load.
    if (lastId) log.current?.scrollTo({ top: 0 });
  }, [lastId]);

  return (
    <div
      ref={log}
      role="log"
      aria-label="Messages"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="relative mb-5 flex max-h-[max(18rem,100svh-28rem)] flex-col-reverse overflow-y-auto border-y border-rule"
    >
      <div className="flex flex-col gap-5 py-5 md:px-2">
        {onEarlier && (
          <Button look="link" className="self-center" onClick={onEarlier}>
            Show earlier messages
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}

interface BubbleProps {
  /** Written by the side that is reading. */
  isOwn: boolean;
  author: string;
  /** When it was sent, or what it is waiting for. */
  note: ReactNode;
  text: string;
  pictures?: ReactNode;
  refused?: { reason: string; onRetry: () => void; onDiscard: () => void };
}

export function Bubble({ isOwn, author, note, text, pictures, refused }: BubbleProps): ReactElement {
  return (
    <article
      className={clsx('flex max-w-[86%] flex-col gap-1.5', isOwn ? 'items-end self-end' : 'items-start')}
    >
      <p className="text-xs wrap-anywhere text-muted">
        <span className={clsx('font-medium', isOwn ? 'text-ink' : 'text-accent')}>{author}</span> · {note}
      </p>
      {text && (
        <p
          dir="auto"
          className={clsx(
            'border px-4 py-3 text-[0.9375rem] leading-relaxed whitespace-pre-wrap wrap-anywhere',
            isOwn ? 'border-linen bg-linen' : 'border-rule bg-card',
          )}
        >
          {text}
        </p>
      )}
      <div className={clsx('flex flex-wrap gap-1.5 empty:hidden', isOwn && 'justify-end')}>{pictures}</div>
      {refused && (
        <div className="text-right text-sm">
          <p className="text-alert">{refused.reason}</p>
          <Button look="link" className="mr-6" onClick={refused.onRetry}>
            Retry
          </Button>
          <Button look="link" onClick={refused.onDiscard}>
            Discard
          </Button>
        </div>
      )}
    </article>
  );
}

/** The frame of one picture in a message. */
export const PICTURE_FRAME = 'block size-32 overflow-hidden border border-rule bg-linen md:size-36';

export function NoMessages({ children }: { children: string }): ReactElement {
  return <p className="headline px-4 py-8 text-center text-2xl text-muted">{children}</p>;
}
