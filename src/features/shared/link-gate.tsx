import { Link } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react';
import type { OpenedLink } from '../../domain/api/links.ts';
import type { LinkPurpose } from '../../domain/documents/link.ts';
import { isRefusal } from '../../local/api/api-error.ts';
import { requestLink } from '../../local/api/links-api.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';

const OBSTACLES = {
  closed: {
    title: 'This link is closed',
    text: 'Whoever shared it may have taken it back. If it was made only just now, it may still be on its way.',
  },
  expired: { title: 'This link has expired', text: 'Ask whoever sent it for a new one.' },
  offline: {
    title: "You're offline",
    text: 'A shared gown needs a connection. It will open when you are back.',
  },
  unreachable: { title: "We couldn't open this link", text: 'Please check your connection and try again.' },
};

type Obstacle = keyof typeof OBSTACLES;
type State = OpenedLink | Obstacle | 'loading';

interface LinkGateProps {
  linkId: string;
  purpose: LinkPurpose;
  children: (link: OpenedLink) => ReactNode;
}

/** Shows a link, or why it can't be shown. It asks again on her return, so a tab left open also closes. */
export function LinkGate({ linkId, purpose, children }: LinkGateProps): ReactNode {
  const [state, setState] = useState<State>('loading');
  const online = useOnline();

  const load = useCallback(async () => {
    try {
      const link = await requestLink(linkId);
      setState(link.purpose === purpose ? link : 'closed');
    } catch (error) {
      if (isRefusal(error)) setState(error.code === 'expired-link' ? 'expired' : 'closed');
      else setState((current) => (typeof current === 'object' ? current : 'unreachable'));
    }
  }, [linkId, purpose]);

  useEffect(() => {
    const reload = (): void => void (document.hidden || load());
    void load();
    addEventListener('online', reload);
    document.addEventListener('visibilitychange', reload);
    return () => {
      removeEventListener('online', reload);
      document.removeEventListener('visibilitychange', reload);
    };
  }, [load]);

  function retry(): void {
    setState('loading');
    void load();
  }

  if (state === 'loading') return <PageLoading />;
  if (typeof state === 'object') return children(state);
  return <ObstaclePage obstacle={state === 'unreachable' && !online ? 'offline' : state} onRetry={retry} />;
}

function ObstaclePage({ obstacle, onRetry }: { obstacle: Obstacle; onRetry: () => void }): ReactElement {
  const { title, text } = OBSTACLES[obstacle];
  usePageTitle(title);
  return (
    <MessagePage
      title={title}
      actions={
        <>
          <Link to="/design" className={buttonClass('solid')}>
            Design your own gown
          </Link>
          {obstacle !== 'expired' && (
            <Button look="outline" onClick={onRetry}>
              Try again
            </Button>
          )}
        </>
      }
    >
      {text}
    </MessagePage>
  );
}
