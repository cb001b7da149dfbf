import { Link, useNavigate } from '@tanstack/react-router';
import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useState } from 'react';
import { toast } from 'sonner';
import { useSession } from '../../local/hooks/use-session.ts';
import { restoreWork } from '../../local/saved/saved-work.ts';
import { ownPath, takeAuthRedirect } from '../../local/session/auth-redirect.ts';
import { signIn, signUp } from '../../local/session/session.ts';
import { getStore } from '../../local/store/current-store.ts';
import { Notice } from '../../ui/notice.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { type AuthFields, AuthForm } from './auth-form.tsx';
import { type AuthSearch, type AuthTab, openTab } from './auth-search.ts';
import { SocialButtons } from './social-buttons.tsx';
import { WaitingDraftNote } from './waiting-draft-note.tsx';

const TABS = {
  signin: {
    label: 'Sign In',
    heading: 'Return to the studio',
    send: signIn,
    greeting: 'Welcome back!',
    landing: '/design-results',
  },
  signup: {
    label: 'Sign Up',
    heading: 'Create your account',
    send: signUp,
    greeting: 'Welcome!',
    landing: '/design',
  },
} as const;

export function AuthPage({ search }: { search: AuthSearch }): ReactElement {
  const navigate = useNavigate();
  const { status } = useSession();
  const [busy, setBusy] = useState(false);
  const tab = openTab(search);
  usePageTitle(TABS[tab].label);

  useEffect(() => {
    if (status === 'signed-in' && !busy) void navigate({ to: '/', replace: true });
  }, [status, busy, navigate]);

  async function submit(fields: AuthFields): Promise<void> {
    const { send, greeting, landing } = TABS[tab];
    setBusy(true);
    try {
      await send(fields);
    } catch (error) {
      setBusy(false);
      throw error;
    }
    const restored = await getStore()
      .then(restoreWork)
      .catch(() => null);
    toast.success(restored ? 'Welcome back! We restored your work.' : greeting);
    const stored = takeAuthRedirect();
    const href =
      ownPath(search.returnTo) ?? ownPath(search.redirect) ?? stored ?? restored?.returnUrl ?? landing;
    await navigate({ href, replace: true });
  }

  function showTab(next: AuthTab): void {
    const tabSearch = next === 'signup' ? { tab: next } : { tab: undefined, upgrade: undefined };
    void navigate({ to: '/auth', search: { ...search, ...tabSearch }, replace: true, resetScroll: false });
  }

  return (
    <div className="grid flex-1 lg:grid-cols-2">
      <div className="relative bg-night max-lg:hidden">
        <img
          src="/images/hero-back.webp"
          alt=""
          loading="lazy"
          className="absolute inset-0 m-auto max-h-[84%] rounded-t-full"
        />
      </div>
      <div className="mx-auto w-full max-w-md self-start px-5 py-10 lg:py-14">
        <h1 className="headline text-4xl lg:text-5xl">{TABS[tab].heading}</h1>
        {search.reason === 'session_expired' ? (
          <Notice tone="note" title="Your session has expired" className="mt-6">
            Please sign in again. Your work is safe on this device.
          </Notice>
        ) : (
          <WaitingDraftNote />
        )}
        <Tabs.Root
          value={tab}
          onValueChange={(next) => showTab(next === 'signup' ? 'signup' : 'signin')}
          className="mt-5"
        >
          <Tabs.List aria-label="Sign in or sign up" className="grid grid-cols-2">
            {Object.entries(TABS).map(([value, { label }]) => (
              <Tabs.Trigger
                key={value}
                value={value}
                disabled={busy}
                className="eyebrow min-h-12 border-b border-rule text-muted data-[state=active]:border-ink data-[state=active]:text-ink"
              >
                {label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {/* One panel serves both tabs, so what she has typed survives a change of mind. */}
          <Tabs.Content value={tab} tabIndex={-1} className="mt-6 outline-none">
            <AuthForm tab={tab} busy={busy} onSubmit={submit} onShowSignIn={() => showTab('signin')} />
          </Tabs.Content>
        </Tabs.Root>
        <SocialButtons />
        <p className="mt-6 text-center text-xs leading-relaxed text-muted [&>a]:underline [&>a]:underline-offset-4">
          By continuing, you agree to our <Link to="/terms-of-service">Terms of Service</Link> and{' '}
          <Link to="/privacy-policy">Privacy Policy</Link>.
        </p>
      </div>
    </div>
  );
}
