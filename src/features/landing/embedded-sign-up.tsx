import { type ReactElement, useState } from 'react';
import type { OwnSignUp } from '../../local/device/forms-database.ts';
import { DetailsForm } from './details-form.tsx';
import { EmailForm } from './email-form.tsx';
import { Thanks } from './thanks.tsx';
import { WaitingDetails } from './waiting-details.tsx';

/** The sign-up that stays where it is, and then asks for her details. */
export function EmbeddedSignUp(): ReactElement {
  const [signUp, setSignUp] = useState<OwnSignUp>();
  const [isFinished, setIsFinished] = useState(false);
  return (
    <div className="mx-auto max-w-lg">
      {!signUp && (
        <>
          <h3 className="headline mb-7 text-4xl md:text-5xl">Your story is next</h3>
          <EmailForm source="carousel" tone="light" onJoined={setSignUp} />
        </>
      )}
      {signUp && !isFinished && (
        <>
          <Thanks signUp={signUp} joinedTitle="Thank You! Welcome to the waitlist!" />
          <DetailsForm source="carousel" token={signUp.token} onFinished={() => setIsFinished(true)} />
        </>
      )}
      {signUp && isFinished && (
        <>
          <Thanks signUp={signUp} joinedTitle="Thank You! You're all set!" />
          <WaitingDetails />
        </>
      )}
    </div>
  );
}
