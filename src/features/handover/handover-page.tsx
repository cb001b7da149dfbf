import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { HANDOVER_DAYS } from '../../domain/boutique/handover.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { Offer } from './offer.tsx';
import { useHandoverState, useHandoverToken } from './use-handover.ts';

const TO_STUDIO = (
  <Link to="/design" className={buttonClass('outline')}>
    Open the studio
  </Link>
);

const toHerDesigns = (look: 'solid' | 'outline'): ReactElement => (
  <Link to="/dashboard/designs" className={buttonClass(look)}>
    See my designs
  </Link>
);

/** Where the code on a boutique's tablet leads. */
export function HandoverPage(): ReactElement {
  const { status, account } = useSession();
  const token = useHandoverToken();
  if (status === 'loading') return <PageLoading />;
  if (!token) {
    return (
      <MessagePage title="This link is incomplete" actions={TO_STUDIO}>
        Please scan the code on the boutique's tablet again.
      </MessagePage>
    );
  }
  return (
    <div aria-live="polite" className="flex flex-1 flex-col">
      <Outcome key={`${token} ${account?.id}`} token={token} />
    </div>
  );
}

function Outcome({ token }: { token: string }): ReactElement {
  const [heard, setHeard] = useHandoverState(token);
  switch (heard?.state) {
    case undefined:
      return <PageLoading />;
    case 'ready':
      return <Offer token={token} offer={heard} onAnswer={setHeard} />;
    case 'yours':
      return (
        <MessagePage eyebrow={heard.shop} title="Your designs are yours" actions={toHerDesigns('solid')}>
          They are in your account now, to change, share or have made. The boutique does not see what you do
          with them.
        </MessagePage>
      );
    case 'used':
      return (
        <MessagePage eyebrow={heard.shop} title="This link has been used" actions={toHerDesigns('outline')}>
          It works once. If that was you, sign in to the account you used then. If not, please tell the
          boutique, which can make you a new one.
        </MessagePage>
      );
    case 'expired':
      return (
        <MessagePage eyebrow={heard.shop} title="This link has expired" actions={TO_STUDIO}>
          A link lasts {HANDOVER_DAYS} days, or until a newer one is made. Please ask the boutique for
          another.
        </MessagePage>
      );
    case 'waiting':
      return (
        <MessagePage title="Your designs are on their way" actions={null}>
          The boutique's tablet sends them when it is next online, and this page then changes by itself. You
          can also come back to it later, on this phone. If nothing has come by tomorrow, ask the boutique for
          a new link.
        </MessagePage>
      );
    case 'unreachable':
      return (
        <MessagePage title="We can't reach the studio" actions={null}>
          Your link is kept on this phone, and this page will try again by itself.
        </MessagePage>
      );
  }
}
