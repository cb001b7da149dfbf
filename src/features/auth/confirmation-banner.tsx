import { useLocation, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect, useState } from 'react';
import { toast } from 'sonner';
import { useSession } from '../../local/hooks/use-session.ts';
import { BANNER_ACTION, Banner } from '../../ui/banner.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ConfirmationForm, ConfirmationLead } from './confirmation-form.tsx';
import { useWait } from './use-wait.ts';
import { awaitedEmail, withoutWait, withWait } from './wait-address.ts';

/** The wait for her confirmation, on any page but /auth. She can put it aside and design meanwhile. */
export function ConfirmationBanner(): ReactElement | null {
  const navigate = useNavigate();
  const { status } = useSession();
  const { href, pathname, search } = useLocation();
  const named = awaitedEmail(search);
  const onAuthPage = pathname === '/auth';
  // The wait follows her to other pages, whose links know nothing of it.
  const [email, setEmail] = useState<string>();
  if (named && !onAuthPage && named !== email && status !== 'signed-in') setEmail(named);

  useEffect(() => {
    if (onAuthPage) {
      // Generate sends a visitor to sign up, which she has done.
      if (email && search.tab === 'signup' && !named)
        void navigate({ href: withWait(href, email), replace: true });
      setEmail(undefined);
    } else if (status === 'signed-in') {
      if (email) toast.success('Welcome!');
      if (named) void navigate({ href: withoutWait(href), replace: true, resetScroll: false });
      setEmail(undefined);
    }
  }, [onAuthPage, status, email, named, search.tab, href, navigate]);

  if (!email || onAuthPage || status === 'signed-in' || status === 'loading') return null;

  async function leave(): Promise<void> {
    await navigate({ to: '/auth', search: { redirect: withoutWait(href) } });
  }

  return <Waiting key={email} email={email} onLeave={leave} />;
}

function Waiting({ email, onLeave }: { email: string; onLeave: () => void }): ReactElement {
  const wait = useWait();
  const [isOpen, setOpen] = useState(true);
  return (
    <>
      <Banner>
        <p className="max-sm:-mb-3">Confirm your email to finish creating your account.</p>
        <button type="button" onClick={() => setOpen(true)} className={BANNER_ACTION}>
          Enter the code
        </button>
      </Banner>
      {isOpen && (
        <Dialog
          title="Check your email"
          description={<ConfirmationLead email={email} />}
          onClose={() => setOpen(false)}
        >
          <ConfirmationForm email={email} wait={wait} onLeave={onLeave} />
        </Dialog>
      )}
    </>
  );
}
