import type { ReactElement } from 'react';
import { ALREADY_ON_WAITLIST } from '../../domain/forms/waitlist.ts';
import type { OwnSignUp } from '../../local/device/forms-database.ts';
import { useStoredForms } from '../../local/forms/use-stored-forms.ts';
import { readOwnSignUp } from '../../local/forms/waitlist.ts';
import { takeFocus } from '../../workbench/forms/take-focus.ts';

const SIGN_UP_QUEUED =
  "We can't reach the server, so your sign-up is saved on this device. It will be sent when you are connected again, and your place counts from then.";

/** What has become of a sign-up. It follows a queued one until the server has it. */
export function Thanks({ signUp, joinedTitle }: { signUp: OwnSignUp; joinedTitle: string }): ReactElement {
  const latest = useStoredForms(readOwnSignUp)?.value;
  const { status, email } = latest?.token === signUp.token ? latest : signUp;
  const { title, text } = {
    joined: { title: joinedTitle, text: `We'll write to ${email}.` },
    waiting: { title: 'Saved, and waiting to be sent', text: SIGN_UP_QUEUED },
    duplicate: { title: 'Thank You!', text: ALREADY_ON_WAITLIST },
  }[status];
  return (
    <div role="status" className="animate-rise">
      <h2 ref={takeFocus} tabIndex={-1} className="headline text-3xl">
        {title}
      </h2>
      <p className="mt-3 text-sm leading-relaxed wrap-anywhere opacity-80">{text}</p>
    </div>
  );
}
