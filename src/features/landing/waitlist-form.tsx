import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import type { OwnSignUp } from '../../local/device/forms-database.ts';
import { EmailForm } from './email-form.tsx';
import { encodeEmail } from './encoded-email.ts';
import { Thanks } from './thanks.tsx';

/** The form of the dark sections, which leads on to the thank-you page. */
export function WaitlistForm({ source }: { source: 'hero' | 'closing' }): ReactElement {
  const navigate = useNavigate();
  const [signUp, setSignUp] = useState<OwnSignUp>();

  function thank(made: OwnSignUp): void {
    setSignUp(made);
    // Without a connection the next page may not open, so the answer is given here.
    if (made.status !== 'joined') return;
    const search = { success: true, t: Date.now(), e: encodeEmail(made.email) };
    void navigate({ to: '/waitlist-thank-you', search });
  }

  if (!signUp) return <EmailForm source={source} tone="dark" onJoined={thank} />;
  return <Thanks signUp={signUp} joinedTitle="Thank You! Welcome to the waitlist!" />;
}
