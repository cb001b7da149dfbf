import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { HandoverState } from '../../domain/api/boutiques.ts';
import { receiveHandover } from '../../local/api/boutique-api.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { MessagePage } from '../../ui/message-page.tsx';
import { RequestForm } from '../../workbench/forms/request-form.tsx';
import { HANDOVER_PAGE } from './use-handover.ts';

type Ready = Extract<HandoverState, { state: 'ready' }>;

interface OfferProps {
  token: string;
  offer: Ready;
  onAnswer(state: HandoverState): void;
}

function describeContents({ designs, hasPhoto, hasMeasurements }: Ready): string {
  const parts = [
    designs > 0 && countOf(designs, 'design'),
    hasPhoto && 'your photo',
    hasMeasurements && 'your measurements',
  ].filter((part) => typeof part === 'string');
  return new Intl.ListFormat('en-GB').format(parts) || 'nothing yet';
}

/** Nothing is copied until she presses the button, so a link preview or a scanner app cannot use the link up. */
export function Offer({ token, offer, onAnswer }: OfferProps): ReactElement {
  const { status, account } = useSession();
  const isSignedIn = status === 'signed-in';
  const actions = isSignedIn ? (
    <RequestForm
      action="Add to my account"
      failed="Your designs have not been added"
      onSubmit={async () => onAnswer(await receiveHandover(account.id, token))}
      className="max-w-md"
    />
  ) : (
    <>
      <Link to="/auth" search={{ tab: 'signup', redirect: HANDOVER_PAGE }} className={buttonClass('solid')}>
        Create an account
      </Link>
      <Link to="/auth" search={{ redirect: HANDOVER_PAGE }} className={buttonClass('outline')}>
        I have an account
      </Link>
    </>
  );
  return (
    <MessagePage eyebrow={offer.shop} title="Take your designs home" actions={actions}>
      This link holds {describeContents(offer)} from your appointment, and works once.{' '}
      {isSignedIn ? (
        <span className="wrap-anywhere">You are signed in as {account.email || account.name}.</span>
      ) : (
        'You need a free account to keep them in, and will come back here once you are signed in.'
      )}
    </MessagePage>
  );
}
