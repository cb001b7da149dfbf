import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { ApiError } from '../../local/api/api-error.ts';
import { requestSignIn, requestSignUp } from '../../local/api/sign-in-api.ts';
import { takeAuthRedirect } from '../../local/session/auth-redirect.ts';
import { authenticate } from '../../local/session/session.ts';
import { Notice } from '../../ui/notice.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { type AuthFields, AuthForm } from './auth-form.tsx';
import { AuthLayout } from './auth-layout.tsx';
import { type AuthSearch, type AuthTab, openTab, providerOf, targetOf } from './auth-search.ts';
import { AuthTabs, TABS } from './auth-tabs.tsx';
import { ConfirmationForm, ConfirmationLead } from './confirmation-form.tsx';
import { SocialButtons } from './social-buttons.tsx';
import { SocialFailureNotice } from './social-failure.tsx';
import { useArrival, type WayIn } from './use-arrival.ts';
import { useWait } from './use-wait.ts';
import { awaitedEmail, withWait } from './wait-address.ts';
import { WaitingDraftNote } from './waiting-draft-note.tsx';

export function AuthPage({ search }: { search: AuthSearch }): ReactElement {
  const navigate = useNavigate();
  const [sent, setSent] = useState<AuthTab>();
  const tab = openTab(search);
  const target = targetOf(search);
  const provider = providerOf(search);
  const awaited = awaitedEmail(search);
  usePageTitle(awaited ? 'Confirm Email' : TABS[tab].label);
  useArrival(sent ?? wayInOf(search), target);

  function change(params: AuthSearch): void {
    const next = { ...search, provider: undefined, error: undefined, ...params };
    void navigate({ to: '/auth', search: next, replace: true, resetScroll: false });
  }

  async function submit(fields: AuthFields): Promise<void> {
    const email = fields.email.trim().toLowerCase();
    setSent(tab);
    try {
      if (await authenticate(() => (tab === 'signup' ? requestSignUp : requestSignIn)(fields))) return;
      toast.success('Account created! Please check your email to verify your account.');
      await navigate({ href: withWait(target ?? takeAuthRedirect() ?? '/design', email), replace: true });
      setSent(undefined);
    } catch (error) {
      setSent(undefined);
      if (!(error instanceof ApiError && error.code === 'email-unconfirmed')) throw error;
      change({ awaitingConfirmation: true, email });
    }
  }

  if (awaited) {
    const leave = (): void => change({ awaitingConfirmation: undefined, email: undefined });
    return <ConfirmationWait key={awaited} email={awaited} onLeave={leave} />;
  }
  return (
    <AuthLayout heading={TABS[tab].heading}>
      {search.reason === 'session_expired' ? (
        <Notice tone="note" title="Your session has expired" className="mt-6">
          Please sign in again. Your work is safe on this device.
        </Notice>
      ) : (
        <WaitingDraftNote />
      )}
      {provider && search.error && <SocialFailureNotice provider={provider} error={search.error} />}
      <AuthTabs tab={tab} disabled={sent !== undefined} onTab={(next) => change({ tab: next })}>
        <AuthForm
          tab={tab}
          email={search.email}
          busy={sent !== undefined}
          onSubmit={submit}
          onShowSignIn={() => change({ tab: 'signin' })}
        />
      </AuthTabs>
      <SocialButtons target={target} />
      <p className="mt-6 text-center text-xs leading-relaxed text-muted [&>a]:underline [&>a]:underline-offset-4">
        By continuing, you agree to our <Link to="/terms-of-service">Terms of Service</Link> and{' '}
        <Link to="/privacy-policy">Privacy Policy</Link>.
      </p>
    </AuthLayout>
  );
}

/** The way in that the address shows she has begun. */
function wayInOf(search: AuthSearch): WayIn | undefined {
  if (awaitedEmail(search)) return 'signup';
  return providerOf(search) && !search.error ? 'social' : undefined;
}

function ConfirmationWait({ email, onLeave }: { email: string; onLeave: () => void }): ReactElement {
  return (
    <AuthLayout heading="Check your email" lead={<ConfirmationLead email={email} />}>
      <ConfirmationForm email={email} wait={useWait()} onLeave={onLeave} />
    </AuthLayout>
  );
}
