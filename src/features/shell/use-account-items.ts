import { useNavigate, useRouter } from '@tanstack/react-router';
import { useSession } from '../../local/hooks/use-session.ts';
import { storeAuthRedirect } from '../../local/session/auth-redirect.ts';
import { askToSignOut } from './sign-out.ts';

interface AccountItem {
  label: string;
  /** Absent for an item that can't be chosen. */
  onSelect?: () => void;
}

const HER_PAGES = [
  { label: 'Dashboard', to: '/dashboard' },
  { label: 'My Designs', to: '/dashboard/designs' },
  { label: 'Profile', to: '/dashboard/profile' },
  { label: 'My Account', to: '/account' },
] as const;

/** What the account menu and the mobile menu both offer. */
export function useAccountItems(): AccountItem[] {
  const { status, account } = useSession();
  const navigate = useNavigate();
  const router = useRouter();

  function openAuth(tab: 'signin' | 'signup'): void {
    const { pathname, href } = router.state.location;
    storeAuthRedirect(href);
    // On /auth itself, only the tab changes: where she was going stays in the address.
    const kept = pathname === '/auth';
    void navigate({
      to: '/auth',
      search: (search) =>
        kept
          ? { ...search, awaitingConfirmation: undefined, tab }
          : { tab: tab === 'signup' ? tab : undefined },
    });
  }

  if (status === 'loading') return [{ label: 'Loading' }];
  if (status === 'signed-out') {
    return [
      { label: 'Sign In', onSelect: () => openAuth('signin') },
      { label: 'Sign Up Free', onSelect: () => openAuth('signup') },
    ];
  }
  return [
    ...HER_PAGES.map(({ label, to }) => ({ label, onSelect: () => void navigate({ to }) })),
    ...(account?.role === 'admin'
      ? [{ label: 'Admin', onSelect: () => void navigate({ href: '/admin' }) }]
      : []),
    { label: 'Sign Out', onSelect: () => void askToSignOut(router) },
  ];
}
